/** What a player sees, which is all that the solver is given. No other file in this folder imports a field. */
import type { AnyField } from "../board/field.js";
import type { AnyGrid, CellName } from "../board/grid.js";
import type { EvaluateNow } from "../core/idioms.js";
import type { Table } from "../core/table.js";
import type { CountDigit } from "../core/tally.js";

/** As a parameter, it is called `Seen`. */
export interface AnySight<
  Grid extends AnyGrid = AnyGrid,
  Open extends CellName = CellName,
  Numbers extends Table = Table,
  Flags extends CellName = CellName,
  Total extends number = number,
> {
  grid: Grid;
  open: Open;
  /** For an open cell: its number, as a tally. A hidden cell has no entry. */
  numbers: Numbers;
  /** They change the wording of a reason, and nothing else. */
  flags: Flags;
  /** How many mines there are. */
  total: Total;
}

/**
 * What a player sees of `Field` while the cells `Open` are open.
 *
 * The table of numbers has no alias on purpose: `infer` can take the arguments back out of an alias, and the field
 * would be among them.
 */
export type SightOn<
  Field extends AnyField,
  Open extends CellName,
  Flags extends CellName,
  Total extends number,
> = Total extends EvaluateNow
  ? AnySight<Field["grid"], Open, { [Cell in Open]: Field["count"][Cell] }, Flags, Total>
  : never;

/** The digit on an open cell. */
export type NumberAt<Seen extends AnySight, Cell extends CellName> = CountDigit[Seen["numbers"][Cell]];
