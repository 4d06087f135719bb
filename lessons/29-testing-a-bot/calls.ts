// For the sweeps in checks.ts: each of your types beside the solution's.
import type { Call } from "../sweep.js";
import type * as Yours from "./exercise.js";
import type * as Right from "./solution.js";

export interface Calls extends Call {
  Blunders: [
    Yours.Blunders<this["given"][0], this["given"][1], this["given"][2]>,
    Right.Blunders<this["given"][0], this["given"][1], this["given"][2]>,
  ];
  Counterexample: [
    Yours.Counterexample<this["given"][0], this["given"][1]>,
    Right.Counterexample<this["given"][0], this["given"][1]>,
  ];
}
