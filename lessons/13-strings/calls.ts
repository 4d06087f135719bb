// For the sweeps in checks.ts: each of your types beside the solution's.
import type { Call } from "../sweep.js";
import type * as Yours from "./exercise.js";
import type * as Right from "./solution.js";

export interface Calls extends Call {
  ToNumber: [Yours.ToNumber<this["given"][0]>, Right.ToNumber<this["given"][0]>];
  Characters: [Yours.Characters<this["given"][0]>, Right.Characters<this["given"][0]>];
  Join: [Yours.Join<this["given"][0]>, Right.Join<this["given"][0]>];
  AddWord: [Yours.AddWord<this["given"][0], this["given"][1]>, Right.AddWord<this["given"][0], this["given"][1]>];
  Words: [Yours.Words<this["given"][0]>, Right.Words<this["given"][0]>];
}
