/** Which part of a board a hover has room for. */
import type { ColumnName, ColumnNumber } from "../board/axes.generated.js";
import type { AnyGrid } from "../board/grid.js";
import type { Decimal, Min, Minus, TallyOf } from "../core/tally.js";

export interface Window<
  Left extends string = string,
  Right extends string = string,
  Top extends string = string,
  Bottom extends string = string,
> {
  left: Left;
  right: Right;
  top: Top;
  bottom: Bottom;
}

/** Up to 30 columns and `Rows` rows, with `Cell` as near the middle as the edges allow. */
export type WindowOn<Grid extends AnyGrid, Cell extends string, Rows extends 16 | 24> = [
  Around<ColumnNumber[Grid["columnOf"][Cell]], Grid["width"], 30>,
  Around<Grid["rowOf"][Cell], Grid["height"], Rows>,
] extends [
  [infer Left extends string, infer Right extends string],
  [infer Top extends string, infer Bottom extends string],
]
  ? Window<ColumnName[Left], ColumnName[Right], Top, Bottom>
  : never;

interface Half {
  16: 8;
  24: 12;
  30: 15;
}

/**
 * The first and the last of `Room` numbers round `At`, between 1 and `Side`.
 *
 *     const skipped = min(max(at - room / 2, 0), side - room)
 */
type Around<At extends string, Side extends number, Room extends keyof Half> =
  TallyOf<Side> extends `${TallyOf<Room>}*${infer Spare}`
    ? After<Min<Minus<TallyOf<At>, TallyOf<Half[Room]>>, `*${Spare}`>, TallyOf<Room>>
    : ["1", `${Side}`];

type After<Skipped extends string, Room extends string> = [Decimal<`${Skipped}*`>, Decimal<`${Skipped}${Room}`>];
