import type { CountCells } from "../board/cells.js";
import type { AnyField } from "../board/field.js";
import type { CellName } from "../board/grid.js";
import type { Least } from "../core/names.js";
import type { Next } from "../core/steps.generated.js";
import type { Decimal, Tally, ToNumber } from "../core/tally.js";
import type { Flood } from "../rules/flood.js";

/**
 * The 3BV of a field: one reveal for each flood, and one for each number that no flood opens.
 *
 *     for (const cell of blanks) if (!open.has(cell)) open = flood(cell, open), reveals++
 *     return reveals + safe.difference(open).size
 */
export type Count3BV<
  Field extends AnyField,
  Row extends string = "1",
  SoFar extends Floods = Floods<never, "">,
> = Row extends Field["grid"]["rows"]
  ? Count3BV<Field, Next[Row], FloodRow<Field, Row, Exclude<Field["safeIn"][Row], Field["nonBlank"]>, SoFar>>
  : ToNumber<Decimal<`${SoFar["count"]}${CountCells<Field["grid"], Exclude<Field["safe"], SoFar["open"]>>}`>>;

/** The cells that some floods have opened, and how many floods that took. */
interface Floods<Open extends CellName = CellName, Count extends Tally = Tally> {
  open: Open;
  count: Count;
}

/** Floods from the first of a row's `Blanks` that is still hidden, until none is. */
type FloodRow<Field extends AnyField, Row extends string, Blanks extends CellName, SoFar extends Floods> = [
  Blanks,
] extends [SoFar["open"]]
  ? SoFar
  : Flood<
        Field,
        `${Least<Field["grid"]["columnOf"][Exclude<Blanks, SoFar["open"]>], "a">}${Row}`,
        SoFar["open"],
        never
      > extends infer Open extends CellName
    ? FloodRow<Field, Row, Blanks, Floods<Open, `${SoFar["count"]}*`>>
    : never;
