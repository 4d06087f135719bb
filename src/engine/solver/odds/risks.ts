/**
 * The chance of a mine on each unknown cell: the placements that have a mine there, over all placements.
 *
 * Each part is counted by itself. Only the mine total ties the parts together, so one pass forward through them gathers
 * how many mines they can use, and one pass back hands each part what its placements are worth.
 */
import type { CellName } from "../../board/grid.js";
import type { ForEach } from "../../core/idioms.js";
import type { EmptyList, List } from "../../core/list.js";
import type { Tally } from "../../core/tally.js";
import type { One, Thousandths, Weight, Zero } from "../../core/weight.js";
import type { Unsolved } from "../search/border.js";
import type { Part } from "../search/walk.js";
import type { Certain, NearlyCertain, Risk } from "./chance.js";
import type { CountedCells, CountedPart, CountPart } from "./count.js";
import type { Both, Histogram, InteriorWorth, NoMines, Weigh, WorthOf } from "./histogram.js";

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
  : Rounded extends `${NearlyCertain}${string}`
    ? Weigh<Of["safe"], Worth> extends Zero
      ? Certain
      : NearlyCertain
    : Rounded;
