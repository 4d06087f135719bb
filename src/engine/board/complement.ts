/** Set differences that test no cell, so that their cost in instantiations does not grow with the sets. */
import type { ForEach } from "../core/idioms.js";
import type { AnyGrid, CellName } from "./grid.js";

/**
 * Those of a few `Cells` that are not in `Others`, which may be many.
 *
 * Inference strikes out what two unions have in common, and hands `Rest` the remainder. It compares each member of one
 * with each of the other, so `&` first cuts `Others` down. With no remainder it would hand over everything, so a 0
 * goes in to be left over, and the last `&` takes it out again.
 */
export type NotAmong<Cells extends CellName, Others extends CellName> = Cells | 0 extends (Cells & Others) | infer Rest
  ? Cells & Rest
  : never;

/** Every cell of the grid that is not in `Cells`. A row at a time, the sets that are compared stay small. */
export type Complement<Grid extends AnyGrid, Cells extends CellName> = RestOfRows<Grid["columns"], Grid["rows"], Cells>;

type RestOfRows<Columns extends string, Row extends string, Cells extends CellName> = Row extends ForEach
  ? NotAmong<`${Columns}${Row}`, Cells>
  : never;
