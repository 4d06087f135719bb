// For the sweeps in checks.ts: each of your types beside the solution's.
import type { Call } from "../sweep.js";
import type * as Yours from "./exercise.js";
import type * as Right from "./solution.js";

export interface Calls extends Call {
  Flag: [Yours.Flag<this["given"][0], this["given"][1]>, Right.Flag<this["given"][0], this["given"][1]>];
  Apply: [
    Yours.Apply<this["given"][0], this["given"][1], this["given"][2]>,
    Right.Apply<this["given"][0], this["given"][1], this["given"][2]>,
  ];
  Status: [Yours.Status<this["given"][0], this["given"][1]>, Right.Status<this["given"][0], this["given"][1]>];
  Play: [
    Yours.Play<this["given"][0], this["given"][1], this["given"][2]>,
    Right.Play<this["given"][0], this["given"][1], this["given"][2]>,
  ];
}
