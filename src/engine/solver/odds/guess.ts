/** Chooses a cell to open when none is safe. */
import type { FirstInOrder } from "../../board/cells.js";
import type { AnyGrid, CellName } from "../../board/grid.js";
import type { ForEach } from "../../core/idioms.js";
import type { Table, WithDefault } from "../../core/table.js";
import type { Smallest } from "../../core/tallies.js";
import type { AtLeast, Digit, DigitTally, Minus, Tally, TallyOf, Times } from "../../core/tally.js";
import type { Budgets } from "../budgets.js";
import type { Unsolved } from "../search/border.js";
import type { Certain, Risk } from "./chance.js";
import type { InteriorAround, LookAhead, Prospect } from "./look-ahead.js";
import type { Counted, CountRisks, MostWork } from "./odds.js";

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
export type ChooseGuess<Puzzle extends Unsolved, Budget extends Tally = MostWork> =
  CountRisks<Puzzle, Budget> extends Counted<infer Each, infer Work>
    ? BestOf<Puzzle, Candidates<Puzzle, Each, Smallest<Each["chance"]>>, Work> extends infer Found extends Best
      ? Choice<Found["cell"], Found["chance"], Smallest<Each["chance"]>, Found["work"]>
      : never
    : false;

/**
 * To look ahead is several times the `Work` that the odds took. Where that was much, the most promising cell will do.
 */
type BestOf<
  Puzzle extends Unsolved,
  Each extends Candidate,
  Work extends Tally,
> = Work extends `${TallyOf<Budgets["workBeforeLookAhead"]>}*${string}`
  ? Better<Best<never, "", "", Work>, FirstCandidate<Puzzle, Each>, Prospect<"", "">>
  : Compare<Puzzle, Each, Best<never, "", "", Work>>;

/** Cells that are equally promising. */
interface Candidate<Cells extends CellName = CellName, Chance extends Tally = Tally, Rank extends Tally = Tally> {
  cells: Cells;
  chance: Chance;
  /** The lowest is looked at first. */
  rank: Rank;
}

type MakeCandidate<Cells, Chance extends Tally, Rank extends Tally> = [Cells] extends [never]
  ? never
  : Candidate<Cells & CellName, Chance, Rank>;

type Candidates<Puzzle extends Unsolved, Each extends Risk, Least extends Tally> = Each extends ForEach
  ? Each["chance"] extends `${Least}${TallyOf<90>}${string}`
    ? never
    : Ranked<ByInteriorNeighbors<Puzzle, Each["cells"]>, Each["chance"]>
  : never;

/** A number says less the more interior cells it touches, so each of those counts as 8 thousandths of risk. */
type Ranked<Groups extends Table, Chance extends Tally, Count extends Tally = TalliesToEight> = Count extends ForEach
  ? MakeCandidate<Groups[Count], Chance, `${Chance}${Times<TallyOf<8>, Count>}`>
  : never;

type TalliesToEight = DigitTally[Exclude<Digit, "9">];

/** For a tally: those of `Cells` that have so many interior neighbors. Most have eight, and need no counting. */
type ByInteriorNeighbors<
  Puzzle extends Unsolved,
  Cells extends CellName,
  Few = NotSurrounded<Puzzle["grid"], Puzzle["interior"]>,
> = WithDefault<
  { [Cell in Extract<Cells, Few> as InteriorNeighbors<Puzzle, Cell>]: Cell } & { "********": Exclude<Cells, Few> },
  never
>;

/** The cells on the rim of the board, and those that are or touch a cell outside the interior. */
type NotSurrounded<Grid extends AnyGrid, Interior> =
  | `${"a" | Grid["lastColumn"]}${Grid["rows"]}`
  | `${Grid["columns"]}${"1" | Grid["lastRow"]}`
  | Grid["neighborhood"][Exclude<Grid["cells"], Interior>];

type InteriorNeighbors<Puzzle extends Unsolved, Cell extends CellName> = Cell extends Puzzle["interior"]
  ? Minus<InteriorAround<Puzzle, Cell>, "*">
  : InteriorAround<Puzzle, Cell>;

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
type Compare<Puzzle extends Unsolved, Each extends Candidate, SoFar extends Best, Tried extends Tally = ""> = [
  Each,
] extends [never]
  ? SoFar
  : HasTriedEnough<Tried, SoFar["work"]> extends true
    ? SoFar
    : FirstCandidate<Puzzle, Each> extends infer First extends Candidate
      ? Compare<
          Puzzle,
          Remaining<Each, First["cells"]>,
          Better<SoFar, First, LookAhead<Puzzle, First["cells"]>>,
          `${Tried}*`
        >
      : never;

type HasTriedEnough<Tried extends Tally, Work extends Tally> =
  Tried extends TallyOf<Budgets["candidates"]> ? true : AtLeast<Work, TallyOf<Budgets["guessWork"]>>;

/** A candidate of one cell: of those with the lowest rank, the first in reading order. */
type FirstCandidate<
  Puzzle extends Unsolved,
  Each extends Candidate,
  Lowest extends Candidate = Extract<Each, { rank: Smallest<Each["rank"]> }>,
> = Only<Lowest, FirstInOrder<Puzzle["grid"], Lowest["cells"]>>;

type Only<Each extends Candidate, Cell extends CellName> = Each extends ForEach
  ? Cell extends Each["cells"]
    ? Candidate<Cell, Each["chance"], Each["rank"]>
    : never
  : never;

type Remaining<Each extends Candidate, Tried> = Each extends ForEach
  ? MakeCandidate<Exclude<Each["cells"], Tried>, Each["chance"], Each["rank"]>
  : never;

type Better<
  SoFar extends Best,
  Next extends Candidate,
  Ahead extends Prospect,
  Score extends Tally = `${Minus<Certain, Next["chance"]>}${Ahead["bonus"]}`,
> = SoFar["score"] extends `${Score}${string}`
  ? Best<SoFar["cell"], SoFar["chance"], SoFar["score"], `${SoFar["work"]}${Ahead["work"]}`>
  : Best<Next["cells"], Next["chance"], Score, `${SoFar["work"]}${Ahead["work"]}`>;
