// For the sweeps in checks.ts: each of your types beside the solution's.
import type { Call } from "../sweep.js";
import type * as Yours from "./exercise.js";
import type * as Right from "./solution.js";

export interface Calls extends Call {
  MinesLeft: [Yours.MinesLeft<this["given"][0], this["given"][1]>, Right.MinesLeft<this["given"][0], this["given"][1]>];
  Chord: [
    Yours.Chord<this["given"][0], this["given"][1], this["given"][2]>,
    Right.Chord<this["given"][0], this["given"][1], this["given"][2]>,
  ];
  RevealWrapped: [
    Yours.RevealWrapped<this["given"][0], this["given"][1], this["given"][2]>,
    Right.RevealWrapped<this["given"][0], this["given"][1], this["given"][2]>,
  ];
}
