/** A chance is a tally of thousandths. It is 0 or 1,000 only when that is certain. */
import type { FirstInOrder } from "../../board/cells.js";
import type { AnyGrid, CellName } from "../../board/grid.js";
import type { Smallest } from "../../core/tallies.js";
import type { Decimal, Tally, TallyOf, ToNumber } from "../../core/tally.js";

/** The chance of a mine on each of `cells`. */
export interface Risk<Cells extends CellName = CellName, Chance extends Tally = Tally> {
  cells: Cells;
  chance: Chance;
}

export type Certain = TallyOf<1000>;

/** The most that a chance short of certainty is given as, so that it never shows as 100%. */
export type NearlyCertain = TallyOf<990>;

/** The chance on one cell, out of a union of risks. */
export type ChanceOn<Each extends Risk, Cell extends CellName> =
  Each extends Risk<infer Cells, infer Chance> ? (Cell extends Cells ? Chance : never) : never;

/** Of the cells with the least chance, the first in reading order. */
export type SafestCell<Grid extends AnyGrid, Each extends Risk> = FirstInOrder<
  Grid,
  Extract<Each, { chance: Smallest<Each["chance"]> }>["cells"]
>;

/** A chance as the nearest whole percent, but 0 only when it is certain: 125 thousandths give 13, and 1 gives 1. */
export type Percent<Chance extends Tally> = Chance extends ""
  ? 0
  : Decimal<`${Chance}*****`> extends infer Rounded extends string
    ? ToNumber<WithoutOnes<Rounded>>
    : never;

/** `"125"` gives `"12"`, and a single digit gives `"1"`. */
// biome-ignore format: a flat ladder
type WithoutOnes<Numeral extends string, Done extends string = ""> =
  Numeral extends `${infer First}${infer Rest}`
    ? Rest extends "" ? (Done extends "" ? "1" : Done) : WithoutOnes<Rest, `${Done}${First}`>
  : never;
