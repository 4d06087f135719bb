// For the sweeps in checks.ts: each of your types beside the solution's.
import type { Call } from "../sweep.js";
import type * as Yours from "./exercise.js";
import type * as Right from "./solution.js";

export interface Calls extends Call {
  Dots: [Yours.Dots<this["given"][0]>, Right.Dots<this["given"][0]>];
  DrawRow: [Yours.DrawRow<this["given"][0]>, Right.DrawRow<this["given"][0]>];
  Header: [Yours.Header<this["given"][0]>, Right.Header<this["given"][0]>];
  DrawRows: [Yours.DrawRows<this["given"][0]>, Right.DrawRows<this["given"][0]>];
  Merge: [Yours.Merge<this["given"][0]>, Right.Merge<this["given"][0]>];
  Show: [Yours.Show<this["given"][0]>, Right.Show<this["given"][0]>];
}
