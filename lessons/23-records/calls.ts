// For the sweeps in checks.ts: each of your types beside the solution's.
import type { Call } from "../sweep.js";
import type * as Yours from "./exercise.js";
import type * as Right from "./solution.js";

export interface Calls extends Call {
  FieldOf: [Yours.FieldOf<this["given"][0]>, Right.FieldOf<this["given"][0]>];
  FlaggedBy: [Yours.FlaggedBy<this["given"][0]>, Right.FlaggedBy<this["given"][0]>];
  WithOpen: [Yours.WithOpen<this["given"][0], this["given"][1]>, Right.WithOpen<this["given"][0], this["given"][1]>];
  WithFlag: [Yours.WithFlag<this["given"][0], this["given"][1]>, Right.WithFlag<this["given"][0], this["given"][1]>];
  Replay: [
    Yours.Replay<this["given"][0], this["given"][1], this["given"][2]>,
    Right.Replay<this["given"][0], this["given"][1], this["given"][2]>,
  ];
}
