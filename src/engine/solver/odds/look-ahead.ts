/**
 * What a guess is likely to lead to. A cell that is a little riskier can be the better guess, if its number is likelier
 * to prove the next cell safe, since that saves another guess.
 */
import type { CellName } from "../../board/grid.js";
import type { IsUnion } from "../../core/input.js";
import type { List } from "../../core/list.js";
import type { Tally, TallyOf } from "../../core/tally.js";
import type { Multiply, Thousandths, WeightOf } from "../../core/weight.js";
import type { Budgets } from "../budgets.js";
import type { Unsolved, WalkBorder, Walked } from "../search/border.js";
import type { AllowedSums, SafeByTotal } from "../search/search.js";
import type { Tokens } from "../search/ways.js";
import type { Completions, InteriorCompletions } from "./completions.js";
import type { CountForward, PlacementsAt } from "./count.js";
import type { CountingWork } from "./effort.js";
import type { AddHistograms, Histogram, MultiplyHistograms, NoPlacement, Weigh } from "./histogram.js";
import type { Opening, PartsEndingIn, SortedParts, SortParts } from "./opening.js";

export interface Prospect<Bonus extends Tally = Tally, Work extends Tally = Tally> {
  /** The risk, in thousandths, that it is worth taking on for what the cell may show. */
  bonus: Bonus;
  work: Work;
}

/**
 * The prospect of opening `Cell`: a bonus of 100 times the chance that its number proves a cell safe, and 50 times the
 * chance that it proves two. A cell that can show only one number tells nothing, and gets none.
 *
 * In the row `# # # #` with one mine, a safe a1 shows 0 in two placements, which proves b1 safe, and 1 in the third,
 * which proves c1 and d1. Its bonus is (100 + 100 + 150) / 3.
 */
// biome-ignore format: a flat ladder
export type LookAhead<Puzzle extends Unsolved, Cell extends CellName> =
  WalkBorder<Opening<Puzzle, Cell>> extends Walked<infer Parts, infer IsWhole, infer Work>
    ? [IsWhole, CountingWork<Parts, TallyOf<Budgets["lookAheadWork"]>>] extends [true, infer Counting extends Tally]
      ? BonusOf<Opening<Puzzle, Cell>, SortParts<Parts, Puzzle["grid"]["neighborhood"][Cell]>> extends infer Bonus extends Tally
        ? Prospect<Bonus, `${Work}${Counting}`>
      : never
    : Prospect<"", Work>
  : never;

/** Sums over the numbers that the cell can show, of the placements on the part that it touches. */
interface Outcomes<
  Count extends Tally = Tally,
  All extends Histogram = Histogram,
  Points extends Histogram = Histogram,
> {
  count: Count;
  all: All;
  /** A placement counts twice if its number proves one cell safe, and three times if it proves more. */
  points: Points;
}

type NoOutcomes = Outcomes<"", NoPlacement, NoPlacement>;

// biome-ignore format: a flat ladder
type BonusOf<Puzzle extends Unsolved, Sorted extends SortedParts> =
  [Sorted["touched"]] extends [never] ? ""
  : EachNumber<Puzzle, Sorted, Sorted["touched"]["ways"]["list"]> extends Outcomes<`**${string}`, infer All, infer Points>
    ? MeanPoints<Puzzle, MultiplyHistograms<All, Sorted["elsewhere"]>, MultiplyHistograms<Points, Sorted["elsewhere"]>>
  : "";

/** A point is worth 50 thousandths, which is one twentieth. */
type MeanPoints<
  Puzzle extends Unsolved,
  All extends Histogram,
  Points extends Histogram,
  Factors extends Completions = InteriorCompletions<All, Puzzle["minesLeft"], Puzzle["interiorSize"]>,
> = Thousandths<Weigh<Points, Factors>, Multiply<Weigh<All, Factors>, WeightOf<TallyOf<20>>>>;

/**
 * Goes through the numbers that the cell can show: one for each end of its part.
 *
 *     for (const end of touched.ways) if (fitsTheTotal(end)) {
 *       count++; all += placements[end]; points += placements[end] * pointsFor(safeByTotal([end, ...others]))
 *     }
 */
type EachNumber<Puzzle extends Unsolved, Sorted extends SortedParts, Ends, SoFar extends Outcomes = NoOutcomes> =
  Ends extends List<infer End extends Tokens, infer Later>
    ? EachNumber<
        Puzzle,
        Sorted,
        Later,
        AddNumber<SoFar, Puzzle, PartsEndingIn<Sorted, End>, PlacementsAt<CountForward<Sorted["touched"]>["ends"], End>>
      >
    : SoFar;

// biome-ignore format: a flat ladder
type AddNumber<SoFar extends Outcomes, Puzzle extends Unsolved, Parts, Placements extends Histogram> =
  [AllowedSums<Parts, Puzzle>] extends [never] ? SoFar
  : Outcomes<
      `${SoFar["count"]}*`,
      AddHistograms<SoFar["all"], Placements>,
      AddHistograms<SoFar["points"], MultiplyHistograms<PointsFor<SafeByTotal<Parts, Puzzle>>, Placements>>
    >;

type PointsFor<Safe> = [Safe] extends [never]
  ? NoPlacement
  : `:${WeightOf<true extends IsUnion<Safe> ? "***" : "**">} `;
