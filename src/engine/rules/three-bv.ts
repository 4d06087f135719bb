import type { TallyCells } from "../board/cells.js";
import type { AnyField } from "../board/field.js";
import type { AnyGrid, CellName } from "../board/grid.js";
import type { EvaluateNow } from "../core/idioms.js";
import type { Least } from "../core/names.js";
import type { Next } from "../core/steps.generated.js";
import type { Decimal, Minus, Tally, ToNumber } from "../core/tally.js";
import type { Region } from "./flood.js";

/**
 * The 3BV of a field: one reveal for each flood, and one for each number that no flood opens.
 *
 *     for (const cell of blanks) if (!open.has(cell)) open = open.union(region(cell)), reveals++
 *     return reveals + safe.difference(open).size
 *
 * The order of the floods makes no difference. It starts with the first click's, which the compiler has in its cache:
 * on Beginner that saves 600 instantiations.
 */
export type Count3BV<Field extends AnyField> =
  FirstFlood<Field> extends infer First extends Floods ? CountFrom<Field, "1", First> : never;

type FirstFlood<Field extends AnyField> = Field extends { firstClick: infer Click extends CellName }
  ? Click extends Field["nonBlank"]
    ? NoFloods
    : FloodFrom<Field, Click, NoFloods>
  : NoFloods;

type NoFloods = Floods<never, "">;

type CountFrom<Field extends AnyField, Row extends string, SoFar extends Floods> = Row extends Field["grid"]["rows"]
  ? CountFrom<Field, Next[Row], FloodRow<Field, Row, Exclude<Field["safeIn"][Row], Field["nonBlank"]>, SoFar>>
  : ToNumber<Decimal<`${SoFar["count"]}${CountOthers<Field["grid"], SoFar["open"] | Field["mines"]>}`>>;

/** How many cells are not among `Cells`. */
type CountOthers<Grid extends AnyGrid, Cells extends CellName> = Minus<Grid["area"], TallyCells<Grid, Cells>>;

/** The cells that some floods have opened, and how many floods that took. */
interface Floods<Open extends CellName = CellName, Count extends Tally = Tally> {
  open: Open;
  count: Count;
}

/** Floods from the first of a row's `Blanks` that is still hidden, until there is none. */
type FloodRow<
  Field extends AnyField,
  Row extends string,
  Blanks extends CellName,
  SoFar extends Floods,
> = `${Blanks}` extends SoFar["open"]
  ? SoFar
  : FloodRow<
      Field,
      Row,
      Blanks,
      FloodFrom<Field, `${Least<Field["grid"]["columnOf"][Exclude<Blanks, SoFar["open"]>], "a">}${Row}`, SoFar>
    >;

/** It needs no walls, since two floods share only numbers. */
type FloodFrom<Field extends AnyField, Blank extends CellName, SoFar extends Floods> = Blank extends EvaluateNow
  ? Floods<SoFar["open"] | Region<Field, Blank, never>, `${SoFar["count"]}*`>
  : never;
