// For the sweeps in checks.ts: each of your types beside the solution's.
import type { Call } from "../sweep.js";
import type * as Yours from "./exercise.js";
import type * as Right from "./solution.js";

export interface Calls extends Call {
  Near: [Yours.Near<this["given"][0]>, Right.Near<this["given"][0]>];
  Neighbors: [Yours.Neighbors<this["given"][0]>, Right.Neighbors<this["given"][0]>];
  MinesAround: [
    Yours.MinesAround<this["given"][0], this["given"][1]>,
    Right.MinesAround<this["given"][0], this["given"][1]>,
  ];
  Uncover: [Yours.Uncover<this["given"][0], this["given"][1]>, Right.Uncover<this["given"][0], this["given"][1]>];
}
