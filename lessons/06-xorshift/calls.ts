// For the sweeps in checks.ts: each of your types beside the solution's.
import type { Call } from "../sweep.js";
import type * as Yours from "./exercise.js";
import type * as Right from "./solution.js";

export interface Calls extends Call {
  MixLeft: [Yours.MixLeft<this["given"][0], this["given"][1]>, Right.MixLeft<this["given"][0], this["given"][1]>];
  MixRight: [Yours.MixRight<this["given"][0], this["given"][1]>, Right.MixRight<this["given"][0], this["given"][1]>];
  Random: [Yours.Random<this["given"][0]>, Right.Random<this["given"][0]>];
  LowBits: [Yours.LowBits<this["given"][0], this["given"][1]>, Right.LowBits<this["given"][0], this["given"][1]>];
  Roll: [Yours.Roll<this["given"][0], this["given"][1]>, Right.Roll<this["given"][0], this["given"][1]>];
}
