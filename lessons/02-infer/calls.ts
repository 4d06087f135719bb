// For the sweeps in checks.ts: each of your types beside the solution's.
import type { Call } from "../sweep.js";
import type * as Yours from "./exercise.js";
import type * as Right from "./solution.js";

export interface Calls extends Call {
  First: [Yours.First<this["given"][0]>, Right.First<this["given"][0]>];
  DropLast: [Yours.DropLast<this["given"][0]>, Right.DropLast<this["given"][0]>];
  Swap: [Yours.Swap<this["given"][0]>, Right.Swap<this["given"][0]>];
  FlipFirst: [Yours.FlipFirst<this["given"][0]>, Right.FlipFirst<this["given"][0]>];
  ToCell: [Yours.ToCell<this["given"][0], this["given"][1]>, Right.ToCell<this["given"][0], this["given"][1]>];
}
