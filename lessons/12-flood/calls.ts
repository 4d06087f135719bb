// For the sweeps in checks.ts: each of your types beside the solution's.
import type { Call } from "../sweep.js";
import type * as Yours from "./exercise.js";
import type * as Right from "./solution.js";

export interface Calls extends Call {
  OpenCell: [
    Yours.OpenCell<this["given"][0], this["given"][1], this["given"][2]>,
    Right.OpenCell<this["given"][0], this["given"][1], this["given"][2]>,
  ];
  Spread: [
    Yours.Spread<this["given"][0], this["given"][1], this["given"][2]>,
    Right.Spread<this["given"][0], this["given"][1], this["given"][2]>,
  ];
  Flood: [
    Yours.Flood<this["given"][0], this["given"][1], this["given"][2]>,
    Right.Flood<this["given"][0], this["given"][1], this["given"][2]>,
  ];
}
