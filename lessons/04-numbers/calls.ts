// For the sweeps in checks.ts: each of your types beside the solution's.
import type { Call } from "../sweep.js";
import type * as Yours from "./exercise.js";
import type * as Right from "./solution.js";

export interface Calls extends Call {
  ArrayOf: [Yours.ArrayOf<this["given"][0], this["given"][1]>, Right.ArrayOf<this["given"][0], this["given"][1]>];
  Count: [Yours.Count<this["given"][0], this["given"][1]>, Right.Count<this["given"][0], this["given"][1]>];
  Next: [Yours.Next<this["given"][0]>, Right.Next<this["given"][0]>];
  Previous: [Yours.Previous<this["given"][0]>, Right.Previous<this["given"][0]>];
  PowerOfTwo: [Yours.PowerOfTwo<this["given"][0]>, Right.PowerOfTwo<this["given"][0]>];
  ToDecimal: [Yours.ToDecimal<this["given"][0]>, Right.ToDecimal<this["given"][0]>];
}
