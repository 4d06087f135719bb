import type { CountCells } from "../board/cells.js";
import type { AnyField } from "../board/field.js";
import type { Least } from "../core/names.js";
import type { Next } from "../core/steps.generated.js";
import type { Decimal, ToNumber } from "../core/tally.js";
import type { Flood } from "../rules/flood.js";

/**
 * The 3BV of a field: one reveal for each flood, and one for each number that no flood opens.
 *
 *     for (const cell of blanks) if (!open.has(cell)) open = flood(cell, open), reveals++
 *     return reveals + numbers.difference(open).size
 */
export type Count3BV<
  Field extends AnyField,
  Row extends string = "1",
  Open extends string = never,
  Floods extends string = "",
> = Row extends Field["grid"]["rows"]
  ? FloodRow<Field, Row, Exclude<Field["safeIn"][Row], Field["nonBlank"]>, Open, Floods> extends [
      infer Opened extends string,
      infer More extends string,
    ]
    ? Count3BV<Field, Next[Row], Opened, More>
    : never
  : ToNumber<Decimal<`${Floods}${CountCells<Field["grid"], Exclude<Field["numbers"], Open>>}`>>;

type FloodRow<
  Field extends AnyField,
  Row extends string,
  Blanks extends string,
  Open extends string,
  Floods extends string,
> = [Blanks] extends [Open]
  ? [Open, Floods]
  : Flood<
        Field,
        `${Least<Field["grid"]["columnOf"][Exclude<Blanks, Open>], "a">}${Row}`,
        Open,
        never
      > extends infer Opened extends string
    ? FloodRow<Field, Row, Blanks, Opened, `${Floods}*`>
    : never;
