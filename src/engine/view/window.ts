/** Which part of a board a hover has room for. */
import type { ColumnName, ColumnNumber } from "../board/axes.generated.js";
import type { AnyGrid, CellName } from "../board/grid.js";
import type { Decimal, Min, Minus, Tally, TallyOf } from "../core/tally.js";

/** Some columns or rows that lie side by side. */
export interface Stretch<First extends string = string, Last extends string = string> {
  first: First;
  last: Last;
}

export interface Window<Columns extends Stretch = Stretch, Rows extends Stretch = Stretch> {
  columns: Columns;
  rows: Rows;
}

export type WholeGrid<Grid extends AnyGrid> = Window<Stretch<"a", Grid["lastColumn"]>, Stretch<"1", Grid["lastRow"]>>;

/** Up to 30 columns and `Rows` rows, with `Cell` as near the middle as the edges allow. */
export type WindowOn<Grid extends AnyGrid, Cell extends CellName, Rows extends 16 | 24> = Window<
  InLetters<StretchRound<ColumnNumber[Grid["columnOf"][Cell]], Grid["width"], 30>>,
  StretchRound<Grid["rowOf"][Cell], Grid["height"], Rows>
>;

type InLetters<Numbers extends Stretch> = Stretch<ColumnName[Numbers["first"]], ColumnName[Numbers["last"]]>;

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
type StretchRound<At extends string, Side extends number, Room extends keyof Half> =
  TallyOf<Side> extends `${TallyOf<Room>}*${infer Spare}`
    ? StretchAfter<Min<Minus<TallyOf<At>, TallyOf<Half[Room]>>, `*${Spare}`>, TallyOf<Room>>
    : Stretch<"1", `${Side}`>;

type StretchAfter<Skipped extends Tally, Room extends Tally> = Stretch<
  Decimal<`${Skipped}*`>,
  Decimal<`${Skipped}${Room}`>
>;
