// For the sweeps in checks.ts: each of your types beside the solution's.
import type { Call } from "../sweep.js";
import type * as Yours from "./exercise.js";
import type * as Right from "./solution.js";

export interface Calls extends Call {
  Block: [Yours.Block<this["given"][0]>, Right.Block<this["given"][0]>];
  NextWave: [
    Yours.NextWave<this["given"][0], this["given"][1], this["given"][2]>,
    Right.NextWave<this["given"][0], this["given"][1], this["given"][2]>,
  ];
  FloodWaves: [
    Yours.FloodWaves<this["given"][0], this["given"][1]>,
    Right.FloodWaves<this["given"][0], this["given"][1]>,
  ];
  Opened: [Yours.Opened<this["given"][0], this["given"][1]>, Right.Opened<this["given"][0], this["given"][1]>];
}
