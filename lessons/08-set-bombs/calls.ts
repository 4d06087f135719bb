// For the sweeps in checks.ts: each of your types beside the solution's.
import type { Call } from "../sweep.js";
import type * as Yours from "./exercise.js";
import type * as Right from "./solution.js";

export interface Calls extends Call {
  FilledGrid: [
    Yours.FilledGrid<this["given"][0], this["given"][1]>,
    Right.FilledGrid<this["given"][0], this["given"][1]>,
  ];
  CellAt: [Yours.CellAt<this["given"][0], this["given"][1]>, Right.CellAt<this["given"][0], this["given"][1]>];
  SetAt: [
    Yours.SetAt<this["given"][0], this["given"][1], this["given"][2]>,
    Right.SetAt<this["given"][0], this["given"][1], this["given"][2]>,
  ];
  SetCell: [
    Yours.SetCell<this["given"][0], this["given"][1], this["given"][2]>,
    Right.SetCell<this["given"][0], this["given"][1], this["given"][2]>,
  ];
  SetBomb: [Yours.SetBomb<this["given"][0], this["given"][1]>, Right.SetBomb<this["given"][0], this["given"][1]>];
}
