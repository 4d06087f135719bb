// For the sweeps in checks.ts: each of your types beside the solution's.
import type { Call } from "../sweep.js";
import type * as Yours from "./exercise.js";
import type * as Right from "./solution.js";

export interface Calls extends Call {
  Common: [Yours.Common<this["given"][0], this["given"][1]>, Right.Common<this["given"][0], this["given"][1]>];
  Without: [Yours.Without<this["given"][0], this["given"][1]>, Right.Without<this["given"][0], this["given"][1]>];
  IsSubset: [Yours.IsSubset<this["given"][0], this["given"][1]>, Right.IsSubset<this["given"][0], this["given"][1]>];
  IsEmpty: [Yours.IsEmpty<this["given"][0]>, Right.IsEmpty<this["given"][0]>];
  Pairs: [Yours.Pairs<this["given"][0], this["given"][1]>, Right.Pairs<this["given"][0], this["given"][1]>];
}
