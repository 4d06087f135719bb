// For the sweeps in checks.ts: each of your types beside the solution's.
import type { Call } from "../sweep.js";
import type * as Yours from "./exercise.js";
import type * as Right from "./solution.js";

export interface Calls extends Call {
  Reverse: [Yours.Reverse<this["given"][0]>, Right.Reverse<this["given"][0]>];
  CountLong: [Yours.CountLong<this["given"][0], this["given"][1]>, Right.CountLong<this["given"][0], this["given"][1]>];
  Spin: [Yours.Spin<this["given"][0], this["given"][1]>, Right.Spin<this["given"][0], this["given"][1]>];
  SpinBursts: [
    Yours.SpinBursts<this["given"][0], this["given"][1], this["given"][2]>,
    Right.SpinBursts<this["given"][0], this["given"][1], this["given"][2]>,
  ];
}
