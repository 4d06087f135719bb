/**
 * The chance of a mine on each unknown cell: the placements that have a mine there, over all placements.
 *
 * Each part is counted by itself. Only the mine total ties the parts together, so one pass forward through them gathers
 * how many mines they can use, and one pass back hands each part what its placements are worth.
 */
import type { CellName } from "../../board/grid.js";
import type { EvaluateNow, ForEach } from "../../core/idioms.js";

import type { EmptyList, List } from "../../core/list.js";
import type { RangeSize } from "../../core/tallies.js";
import type { Decimal, Minus, Tally, TallyOf, Times, ToNumber } from "../../core/tally.js";
import type { One, Thousandths, Weight, Zero } from "../../core/weight.js";
import type { Unsolved } from "../search/border.js";
import type { MineCounts, Sums } from "../search/search.js";
import type { Part } from "../search/walk.js";
import type { CountedCells, CountedPart, CountPart } from "./count.js";
import type { Both, Histogram, InteriorWorth, NoMines, Weigh, WorthOf } from "./histogram.js";

/** The chance of a mine on each of `cells`, as a tally of thousandths. It is 0 or 1,000 only when that is certain. */
export interface Risk<Cells extends CellName = CellName, Chance extends Tally = Tally> {
  cells: Cells;
  chance: Chance;
}

export type Certain = TallyOf<1000>;

/**
 * The risk of every unknown cell, given all the `Parts` of the border.
 *
 * The interior cells are all alike. So one of them is taken as a part of its own, and stands for the rest.
 */
export type Risks<Puzzle extends Unsolved, Parts> =
  Gather<Parts, NothingGathered> extends infer Border extends Gathered
    ? Puzzle["interiorSize"] extends `*${infer Others}`
      ? ShareOut<GatherOne<Border, LoneCell<Puzzle["interior"]>>, Puzzle["minesLeft"], Others>
      : ShareOut<Border, Puzzle["minesLeft"], "">
    : never;

type LoneCell<Cells extends CellName> = CountedPart<
  `${NoMines}${One} `,
  { cells: Cells; mine: `*${NoMines}`; safe: NoMines }
>;

/** The placements on some parts together, and a `List` of those parts, the last one first. */
interface Gathered<Placements extends Histogram = Histogram, Parts = unknown> {
  placements: Placements;
  parts: Parts;
}

/** A part, with the placements on all the parts before it. */
interface GatheredPart<Counted extends CountedPart = CountedPart, Before extends Histogram = Histogram> {
  part: Counted;
  before: Before;
}

type NothingGathered = Gathered<NoMines, EmptyList>;

type Gather<Parts, SoFar extends Gathered> =
  Parts extends List<infer First extends Part, infer Later> ? Gather<Later, GatherOne<SoFar, CountPart<First>>> : SoFar;

type GatherOne<SoFar extends Gathered, Counted extends CountedPart> =
  Both<Counted["placements"], SoFar["placements"]> extends infer Placements extends Histogram
    ? Gathered<Placements, List<GatheredPart<Counted, SoFar["placements"]>, SoFar["parts"]>>
    : never;

/** The risks of all the cells, with `Mines` to place on the gathered parts and on `InteriorSize` further cells. */
type ShareOut<
  All extends Gathered,
  Mines extends Tally,
  InteriorSize extends Tally,
  Worth extends Histogram = InteriorWorth<All["placements"], Mines, InteriorSize>,
> = EachPart<All["parts"], Worth, Weigh<All["placements"], Worth>, never>;

/**
 * `Worth` is for a placement on the first of `Parts` and all the parts before it.
 *
 *     for (const { part, before } of parts) {
 *       for (const cell of part) risk[cell] = weigh(cell.mine, worthOf(part, before, worth)) / total
 *       worth = worthOf(before, part, worth)
 *     }
 */
type EachPart<Parts, Worth extends Histogram, Total extends Weight, Done extends Risk> =
  Parts extends List<infer First extends GatheredPart, infer Earlier>
    ? EachPart<
        Earlier,
        WorthOf<First["before"], First["part"]["placements"], Worth>,
        Total,
        Done | RisksIn<First, Worth, Total>
      >
    : Done;

type RisksIn<Of extends GatheredPart, Worth extends Histogram, Total extends Weight> = RiskOf<
  Of["part"]["each"],
  WorthOf<Of["part"]["placements"], Of["before"], Worth>,
  Total
>;

type RiskOf<Each extends CountedCells, Worth extends Histogram, Total extends Weight> = Each extends ForEach
  ? ChanceOf<Each, Worth, Thousandths<Weigh<Each["mine"], Worth>, Total>> extends infer Chance extends Tally
    ? Risk<Each["cells"], Chance>
    : never
  : never;

/** Rounding can hide a small chance. A weight is zero only when it should be, so the two ends are checked with that. */
type ChanceOf<Of extends CountedCells, Worth extends Histogram, Rounded> = Rounded extends ""
  ? Weigh<Of["mine"], Worth> extends Zero
    ? ""
    : "*"
  : Rounded extends `${TallyOf<990>}${string}`
    ? Weigh<Of["safe"], Worth> extends Zero
      ? Certain
      : TallyOf<990>
    : Rounded;

/** A chance as the nearest whole percent, but 0 or 100 only when it is certain. */
export type Percent<Thousandths extends Tally> = Thousandths extends ""
  ? 0
  : Decimal<`${Thousandths}*****`> extends infer Rounded extends string
    ? ToNumber<WithoutOnes<Rounded>>
    : never;

/** `"125"` gives `"12"`, and a single digit gives `"1"`. */
type WithoutOnes<Numeral extends string, Done extends string = ""> = Numeral extends `${infer Digit}${infer Rest}`
  ? Rest extends ""
    ? Done extends ""
      ? "1"
      : Done
    : WithoutOnes<Rest, `${Done}${Digit}`>
  : never;

/**
 * About how much work it is to count `Parts`, known before any of it is done; or `false` if that is past the `Budget`.
 *
 * Each way of a part carries a histogram, and each part is weighed against one that is as `Wide` as the whole border's.
 * Products of weights are cheap while they are few, since the weights are then small and the compiler has seen most of
 * them before. Past the first 5,000 each is a unit of work, and one that weighs a part counts as 50.
 */
export type CountingWork<Parts, Budget extends Tally> =
  RangeSize<Sums<Parts>> extends infer Wide extends Tally
    ? AddEffort<Parts, Wide, Effort<Times<Wide, TallyOf<8>>, "">, Budget>
    : never;

interface Effort<Work extends Tally = Tally, Products extends Tally = Tally> {
  work: Work;
  products: Products;
}

type AddEffort<
  Parts,
  Wide extends Tally,
  SoFar extends Effort,
  Budget extends Tally,
  Work extends Tally = `${SoFar["work"]}${Minus<SoFar["products"], TallyOf<5000>>}`,
> = Work extends `${Budget}*${string}`
  ? false
  : Parts extends List<infer First extends Part, infer Later>
    ? AddEffort<Later, Wide, WithPart<SoFar, First["work"], RangeSize<MineCounts<First>>, Wide>, Budget>
    : Work;

type WithPart<
  SoFar extends Effort,
  Ways extends Tally,
  Own extends Tally,
  Wide extends Tally,
> = Ways extends EvaluateNow
  ? Effort<
      `${SoFar["work"]}${Times<`${Ways}${Times<Wide, "****">}`, Own>}`,
      `${SoFar["products"]}${Times<`${Times<Ways, Own>}${Times<TallyOf<50>, Wide>}`, Own>}`
    >
  : never;
