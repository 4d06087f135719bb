// For the sweeps in checks.ts: each of your types beside the solution's.
import type { Call } from "../sweep.js";
import type * as Yours from "./exercise.js";
import type * as Right from "./solution.js";

export interface Calls extends Call {
  Xor: [Yours.Xor<this["given"][0], this["given"][1]>, Right.Xor<this["given"][0], this["given"][1]>];
  LeftOnce: [Yours.LeftOnce<this["given"][0]>, Right.LeftOnce<this["given"][0]>];
  RightOnce: [Yours.RightOnce<this["given"][0]>, Right.RightOnce<this["given"][0]>];
  ShiftLeft: [Yours.ShiftLeft<this["given"][0], this["given"][1]>, Right.ShiftLeft<this["given"][0], this["given"][1]>];
  ShiftRight: [
    Yours.ShiftRight<this["given"][0], this["given"][1]>,
    Right.ShiftRight<this["given"][0], this["given"][1]>,
  ];
}
