// For the sweeps in checks.ts: each of your types beside the solution's.
import type { Call } from "../sweep.js";
import type * as Yours from "./exercise.js";
import type * as Right from "./solution.js";

export interface Calls extends Call {
  InRow: [Yours.InRow<this["given"][0], this["given"][1]>, Right.InRow<this["given"][0], this["given"][1]>];
  Border: [Yours.Border<this["given"][0]>, Right.Border<this["given"][0]>];
  LookUp: [Yours.LookUp<this["given"][0], this["given"][1]>, Right.LookUp<this["given"][0], this["given"][1]>];
  Neighborhood: [Yours.Neighborhood<this["given"][0]>, Right.Neighborhood<this["given"][0]>];
  RowOf: [Yours.RowOf<this["given"][0], this["given"][1]>, Right.RowOf<this["given"][0], this["given"][1]>];
  MinesNear: [Yours.MinesNear<this["given"][0]>, Right.MinesNear<this["given"][0]>];
}
