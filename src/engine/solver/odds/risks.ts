/**
 * The chance of a mine on each unknown cell: the placements that have a mine there, over all placements.
 *
 * Each part is counted by itself. Only the mine total ties the parts together, so one pass forward through them gathers
 * how many mines they can use, and one pass back hands each part the completions of its placements.
 *
 * Take the row `# 1 # 1 # # # #` with two mines. Its one part has a mine on c1, or mines on a1 and e1. The first
 * placement leaves a mine for the three interior cells, and so has 3 completions; the second has 1. So c1 is a mine in
 * 3 placements of 4, which is 750 thousandths.
 */
import type { CellName } from "../../board/grid.js";
import type { ForEach } from "../../core/idioms.js";
import type { EmptyList, List } from "../../core/list.js";
import type { Tally } from "../../core/tally.js";
import type { One, Thousandths, Weight, Zero } from "../../core/weight.js";
import type { Unsolved } from "../search/border.js";
import type { Part } from "../search/walk.js";
import type { Certain, NearlyCertain, Risk } from "./chance.js";
import type { Completions, CompletionsOf, InteriorCompletions } from "./completions.js";
import type { CountedCells, CountedPart, CountPart } from "./count.js";
import type { Histogram, MultiplyHistograms, NoMines, Weigh } from "./histogram.js";

/**
 * The risk of every unknown cell, given all the `Parts` of the border.
 *
 * The interior cells are all alike. So one of them is taken as a part of its own, and stands for the rest.
 */
export type Risks<Puzzle extends Unsolved, Parts> =
  Gather<Parts, NothingGathered> extends infer OnBorder extends Gathered
    ? Puzzle["interiorSize"] extends `*${infer Others}`
      ? ShareOut<GatherOne<OnBorder, LoneCell<Puzzle["interior"]>>, Puzzle["minesLeft"], Others>
      : ShareOut<OnBorder, Puzzle["minesLeft"], "">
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
interface GatheredPart<Added extends CountedPart = CountedPart, Before extends Histogram = Histogram> {
  part: Added;
  before: Before;
}

type NothingGathered = Gathered<NoMines, EmptyList>;

type Gather<Parts, SoFar extends Gathered> =
  Parts extends List<infer First extends Part, infer Later> ? Gather<Later, GatherOne<SoFar, CountPart<First>>> : SoFar;

type GatherOne<SoFar extends Gathered, Added extends CountedPart> =
  MultiplyHistograms<Added["placements"], SoFar["placements"]> extends infer Placements extends Histogram
    ? Gathered<Placements, List<GatheredPart<Added, SoFar["placements"]>, SoFar["parts"]>>
    : never;

/** The risks of all the cells, with `Mines` to place on the gathered parts and on `InteriorSize` further cells. */
type ShareOut<
  All extends Gathered,
  Mines extends Tally,
  InteriorSize extends Tally,
  Factors extends Completions = InteriorCompletions<All["placements"], Mines, InteriorSize>,
> = EachPart<All["parts"], Factors, Weigh<All["placements"], Factors>>;

/**
 * `Factors` is the completions of a placement on the first of `Parts` and all the parts before it.
 *
 *     for (const { part, before } of parts) {
 *       for (const cell of part) risk[cell] = weigh(cell.mine, completionsOf(part, before, factors)) / total
 *       factors = completionsOf(before, part, factors)
 *     }
 */
type EachPart<Parts, Factors extends Completions, Total extends Weight, Done extends Risk = never> =
  Parts extends List<infer First extends GatheredPart, infer Earlier>
    ? EachPart<
        Earlier,
        CompletionsOf<First["before"], First["part"]["placements"], Factors>,
        Total,
        Done | RisksIn<First, Factors, Total>
      >
    : Done;

type RisksIn<Of extends GatheredPart, Factors extends Completions, Total extends Weight> = RiskOf<
  Of["part"]["each"],
  CompletionsOf<Of["part"]["placements"], Of["before"], Factors>,
  Total
>;

type RiskOf<Each extends CountedCells, Factors extends Completions, Total extends Weight> = Each extends ForEach
  ? ChanceOf<Each, Factors, Thousandths<Weigh<Each["mine"], Factors>, Total>> extends infer Chance extends Tally
    ? Risk<Each["cells"], Chance>
    : never
  : never;

/** Rounding can hide a small chance. A weight is zero only when it should be, so the two ends are checked with that. */
// biome-ignore format: a flat ladder
type ChanceOf<Of extends CountedCells, Factors extends Completions, Rounded> =
  Rounded extends "" ? (Weigh<Of["mine"], Factors> extends Zero ? "" : "*")
  : Rounded extends `${NearlyCertain}${string}` ? (Weigh<Of["safe"], Factors> extends Zero ? Certain : NearlyCertain)
  : Rounded;
