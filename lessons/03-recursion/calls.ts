// For the sweeps in checks.ts: each of your types beside the solution's.
import type { Call } from "../sweep.js";
import type * as Yours from "./exercise.js";
import type * as Right from "./solution.js";

export interface Calls extends Call {
  FlipAll: [Yours.FlipAll<this["given"][0]>, Right.FlipAll<this["given"][0]>];
  Includes: [Yours.Includes<this["given"][0], this["given"][1]>, Right.Includes<this["given"][0], this["given"][1]>];
  Keep: [Yours.Keep<this["given"][0], this["given"][1]>, Right.Keep<this["given"][0], this["given"][1]>];
  Flatten: [Yours.Flatten<this["given"][0]>, Right.Flatten<this["given"][0]>];
}
