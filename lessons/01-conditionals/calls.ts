// For the sweeps in checks.ts: each of your types beside the solution's.
import type { Call } from "../sweep.js";
import type * as Yours from "./exercise.js";
import type * as Right from "./solution.js";

export interface Calls extends Call {
  IsMine: [Yours.IsMine<this["given"][0]>, Right.IsMine<this["given"][0]>];
  ToggleFlag: [Yours.ToggleFlag<this["given"][0]>, Right.ToggleFlag<this["given"][0]>];
  ColumnIndex: [Yours.ColumnIndex<this["given"][0]>, Right.ColumnIndex<this["given"][0]>];
}
