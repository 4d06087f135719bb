// For the sweeps in checks.ts: each of your types beside the solution's.
import type { Call } from "../sweep.js";
import type * as Yours from "./exercise.js";
import type * as Right from "./solution.js";

export interface Calls extends Call {
  FitsBothWays: [
    Yours.FitsBothWays<this["given"][0], this["given"][1]>,
    Right.FitsBothWays<this["given"][0], this["given"][1]>,
  ];
  Equal: [Yours.Equal<this["given"][0], this["given"][1]>, Right.Equal<this["given"][0], this["given"][1]>];
}
