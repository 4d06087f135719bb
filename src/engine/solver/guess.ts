/** Chooses a cell to open when none is safe. */
import type { FirstCell } from "../board/cells.js";
import type { CellName } from "../board/grid.js";
import type { ForEach } from "../core/idioms.js";
import type { Limits } from "../core/limits.js";
import type { Smallest } from "../core/tallies.js";
import type { AtLeast, Minus, Tally, TallyOf, Times } from "../core/tally.js";
import type { Unsolved } from "./border.js";
import type { InteriorAround, LookAhead, Prospect } from "./look-ahead.js";
import type { Counted, CountRisks } from "./odds.js";
import type { Certain, Risk } from "./risks.js";

/** Chances are in thousandths, as in `Risk`. */
export interface Choice<
  Cell extends CellName = CellName,
  Chance extends Tally = Tally,
  Least extends Tally = Tally,
  Work extends Tally = Tally,
> {
  cell: Cell;
  chance: Chance;
  /** The chance on the safest cell. */
  least: Least;
  work: Work;
}

/**
 * The best guess, or `false` if the odds are too much work. It lists the cells within nine points of the least risk,
 * looks a move ahead from the few most promising, and takes the one whose safety and bonus come to most.
 */
export type ChooseGuess<Left extends Unsolved> =
  CountRisks<Left> extends Counted<infer Each, infer Work>
    ? BestOf<Left, Candidates<Left, Each, Smallest<Each["chance"]>>, Work> extends infer Found extends Best
      ? Choice<Found["cell"], Found["chance"], Smallest<Each["chance"]>, Found["work"]>
      : never
    : false;

/**
 * To look ahead is several times the `Work` that the odds took. Where that was much, the most promising cell will do.
 */
type BestOf<
  Left extends Unsolved,
  Each extends Candidate,
  Work extends Tally,
> = Work extends `${TallyOf<Limits["workBeforeLookAhead"]>}*${string}`
  ? Better<Best<never, "", "", Work>, FirstCandidate<Left, Each>, Prospect<"", "">>
  : Compare<Left, Each, Best<never, "", "", Work>>;

interface Candidate<Cell extends CellName = CellName, Chance extends Tally = Tally, Rank extends Tally = Tally> {
  cell: Cell;
  chance: Chance;
  /** The lowest is looked at first. */
  rank: Rank;
}

type Candidates<Left extends Unsolved, Each extends Risk, Least extends Tally> = Each extends ForEach
  ? Each["chance"] extends `${Least}${TallyOf<90>}${string}`
    ? never
    : Ranked<Left, Each["cells"], Each["chance"]>
  : never;

/** A number says less the more interior cells it touches, so each of those counts as 8 thousandths of risk. */
type Ranked<Left extends Unsolved, Cell extends CellName, Chance extends Tally> = Cell extends ForEach
  ? Candidate<Cell, Chance, `${Chance}${Times<TallyOf<8>, InteriorNeighbors<Left, Cell>>}`>
  : never;

type InteriorNeighbors<Left extends Unsolved, Cell extends CellName> = Cell extends Left["interior"]
  ? Minus<InteriorAround<Left, Cell>, "*">
  : InteriorAround<Left, Cell>;

/** The best of the candidates so far, and the work that all of them took. */
interface Best<
  Cell extends CellName = CellName,
  Chance extends Tally = Tally,
  Score extends Tally = Tally,
  Work extends Tally = Tally,
> {
  cell: Cell;
  chance: Chance;
  score: Score;
  work: Work;
}

/**
 * Looks ahead from each candidate in turn. A risk of 200 with a bonus of 120 scores 920, and beats a risk of 150 with
 * none.
 *
 *     for (const { cell, chance } of sortedByRank(candidates).slice(0, limit)) {
 *       const score = 1000 - chance + lookAhead(cell).bonus
 *       if (score > best.score) best = { cell, chance, score }
 *     }
 */
type Compare<Left extends Unsolved, Each extends Candidate, SoFar extends Best, Tried extends Tally = ""> = [
  Each,
] extends [never]
  ? SoFar
  : HasTriedEnough<Tried, SoFar["work"]> extends true
    ? SoFar
    : FirstCandidate<Left, Each> extends infer First extends Candidate
      ? Compare<Left, Exclude<Each, First>, Better<SoFar, First, LookAhead<Left, First["cell"]>>, `${Tried}*`>
      : never;

type HasTriedEnough<Tried extends Tally, Work extends Tally> =
  Tried extends TallyOf<Limits["candidates"]> ? true : AtLeast<Work, TallyOf<Limits["guessWork"]>>;

/** Of the lowest rank, the first in reading order. */
type FirstCandidate<
  Left extends Unsolved,
  Each extends Candidate,
  Lowest extends Candidate = Extract<Each, { rank: Smallest<Each["rank"]> }>,
> = Extract<Lowest, { cell: FirstCell<Left["grid"], Lowest["cell"]> }>;

type Better<
  SoFar extends Best,
  Next extends Candidate,
  Ahead extends Prospect,
  Score extends Tally = `${Minus<Certain, Next["chance"]>}${Ahead["bonus"]}`,
> = SoFar["score"] extends `${Score}${string}`
  ? Best<SoFar["cell"], SoFar["chance"], SoFar["score"], `${SoFar["work"]}${Ahead["work"]}`>
  : Best<Next["cell"], Next["chance"], Score, `${SoFar["work"]}${Ahead["work"]}`>;
