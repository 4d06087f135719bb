// For the sweeps in checks.ts: each of your types beside the solution's.
import type { Call } from "../sweep.js";
import type * as Yours from "./exercise.js";
import type * as Right from "./solution.js";

export interface Calls extends Call {
  Flagged: [Yours.Flagged<this["given"][0]>, Right.Flagged<this["given"][0]>];
  Describe: [Yours.Describe<this["given"][0]>, Right.Describe<this["given"][0]>];
  IsAny: [Yours.IsAny<this["given"][0]>, Right.IsAny<this["given"][0]>];
  FirstMove: [Yours.FirstMove<this["given"][0]>, Right.FirstMove<this["given"][0]>];
  IsEven: [Yours.IsEven<this["given"][0]>, Right.IsEven<this["given"][0]>];
}
