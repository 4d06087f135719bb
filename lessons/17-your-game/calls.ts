// For the sweeps in checks.ts: each of your types beside the solution's.
import type { Call } from "../sweep.js";
import type * as Yours from "./exercise.js";
import type * as Right from "./solution.js";

export interface Calls extends Call {
  NewView: [Yours.NewView<this["given"][0]>, Right.NewView<this["given"][0]>];
  FirstClick: [
    Yours.FirstClick<this["given"][0], this["given"][1]>,
    Right.FirstClick<this["given"][0], this["given"][1]>,
  ];
  PlaceMines: [
    Yours.PlaceMines<this["given"][0], this["given"][1]>,
    Right.PlaceMines<this["given"][0], this["given"][1]>,
  ];
  Minesweeper: [
    Yours.Minesweeper<this["given"][0], this["given"][1]>,
    Right.Minesweeper<this["given"][0], this["given"][1]>,
  ];
}
