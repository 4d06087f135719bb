// For the sweeps in checks.ts: each of your types beside the solution's.
import type { Call } from "../sweep.js";
import type * as Yours from "./exercise.js";
import type * as Right from "./solution.js";

export interface Calls extends Call {
  AtLeast: [Yours.AtLeast<this["given"][0], this["given"][1]>, Right.AtLeast<this["given"][0], this["given"][1]>];
  Minus: [Yours.Minus<this["given"][0], this["given"][1]>, Right.Minus<this["given"][0], this["given"][1]>];
  Totals: [Yours.Totals<this["given"][0]>, Right.Totals<this["given"][0]>];
  Least: [Yours.Least<this["given"][0], this["given"][1]>, Right.Least<this["given"][0], this["given"][1]>];
  CountNames: [
    Yours.CountNames<this["given"][0], this["given"][1]>,
    Right.CountNames<this["given"][0], this["given"][1]>,
  ];
}
