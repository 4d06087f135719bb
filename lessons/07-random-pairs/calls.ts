// For the sweeps in checks.ts: each of your types beside the solution's.
import type { Call } from "../sweep.js";
import type * as Yours from "./exercise.js";
import type * as Right from "./solution.js";

export interface Calls extends Call {
  IsTaken: [Yours.IsTaken<this["given"][0], this["given"][1]>, Right.IsTaken<this["given"][0], this["given"][1]>];
  Draw: [Yours.Draw<this["given"][0], this["given"][1]>, Right.Draw<this["given"][0], this["given"][1]>];
  DrawMines: [
    Yours.DrawMines<this["given"][0], this["given"][1], this["given"][2], this["given"][3]>,
    Right.DrawMines<this["given"][0], this["given"][1], this["given"][2], this["given"][3]>,
  ];
}
