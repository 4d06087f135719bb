// For the sweeps in checks.ts: each of your types beside the solution's.
import type { Call } from "../sweep.js";
import type * as Yours from "./exercise.js";
import type * as Right from "./solution.js";

export interface Calls extends Call {
  ParseCell: [Yours.ParseCell<this["given"][0]>, Right.ParseCell<this["given"][0]>];
  OnBoard: [
    Yours.OnBoard<this["given"][0], this["given"][1], this["given"][2]>,
    Right.OnBoard<this["given"][0], this["given"][1], this["given"][2]>,
  ];
  ToMove: [Yours.ToMove<this["given"][0], this["given"][1]>, Right.ToMove<this["given"][0], this["given"][1]>];
  ParseMove: [Yours.ParseMove<this["given"][0], this["given"][1]>, Right.ParseMove<this["given"][0], this["given"][1]>];
}
