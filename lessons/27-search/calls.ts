// For the sweeps in checks.ts: each of your types beside the solution's.
import type { Call } from "../sweep.js";
import type * as Yours from "./exercise.js";
import type * as Right from "./solution.js";

export interface Calls extends Call {
  Spend: [
    Yours.Spend<this["given"][0], this["given"][1], this["given"][2]>,
    Right.Spend<this["given"][0], this["given"][1], this["given"][2]>,
  ];
  Branch: [Yours.Branch<this["given"][0], this["given"][1]>, Right.Branch<this["given"][0], this["given"][1]>];
  MergeWays: [Yours.MergeWays<this["given"][0]>, Right.MergeWays<this["given"][0]>];
  NeverMines: [
    Yours.NeverMines<this["given"][0], this["given"][1]>,
    Right.NeverMines<this["given"][0], this["given"][1]>,
  ];
}
