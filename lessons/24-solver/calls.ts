// For the sweeps in checks.ts: each of your types beside the solution's.
import type { Call } from "../sweep.js";
import type * as Yours from "./exercise.js";
import type * as Right from "./solution.js";

export interface Calls extends Call {
  CluesAt: [
    Yours.CluesAt<this["given"][0], this["given"][1], this["given"][2]>,
    Right.CluesAt<this["given"][0], this["given"][1], this["given"][2]>,
  ];
  SafeBy: [Yours.SafeBy<this["given"][0]>, Right.SafeBy<this["given"][0]>];
  MinesBy: [Yours.MinesBy<this["given"][0]>, Right.MinesBy<this["given"][0]>];
  Deduce: [Yours.Deduce<this["given"][0], this["given"][1]>, Right.Deduce<this["given"][0], this["given"][1]>];
}
