/** Chooses a cell to open when none is safe. These are the answers of `Guess`, which are promised to stay as they are. */
import type { CellName } from "../../board/grid.js";
import type { None } from "../../core/input.js";
import type { Smallest } from "../../core/tallies.js";
import type { AtLeast, Exceeds, Minus, Tally, TallyOf } from "../../core/tally.js";
import type { Budgets, Foresight } from "../budgets.js";
import type { Unsolved } from "../search/border.js";
import type { Candidate, Candidates, FirstCandidate, WithoutTried } from "./candidates.js";
import type { Certain } from "./chance.js";
import type { LookAhead, Prospect } from "./look-ahead.js";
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
 * The best guess, or `None` if the odds are too much work. It looks a move ahead from the few most promising cells, and
 * takes the one whose safety and bonus come to most.
 */
// biome-ignore format: a flat ladder
export type ChooseGuess<Puzzle extends Unsolved, Budget extends Tally = MostWork, Limit extends Foresight = Budgets["brief"]> =
  CountRisks<Puzzle, Budget> extends Counted<infer Each, infer Work>
    ? LeaderAmong<Puzzle, Limit, Candidates<Puzzle, Each, Smallest<Each["chance"]>>, Work> extends infer Found extends Leader
      ? Choice<Found["cell"], Found["chance"], Smallest<Each["chance"]>, Found["work"]>
    : never
  : None;

/** The best of the candidates so far, and the work that all of them took. */
interface Leader<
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

type NoLeaderYet<Work extends Tally> = Leader<never, "", "", Work>;
type NoLookAhead = Prospect<"", "">;

/** To look ahead is several times the `Work` of the odds. Where that was much, the most promising cell will do. */
type LeaderAmong<Puzzle extends Unsolved, Limit extends Foresight, Each extends Candidate, Work extends Tally> =
  Exceeds<Work, Limit["oddsWork"]> extends true
    ? Challenge<NoLeaderYet<Work>, FirstCandidate<Puzzle, Each>, NoLookAhead>
    : CompareCandidates<Puzzle, Limit, Each, NoLeaderYet<Work>>;

/**
 * Looks ahead from each candidate in turn. A risk of 200 with a bonus of 120 scores 920, and beats a risk of 150 with
 * none.
 *
 *     for (const { cell, chance } of sortedByRank(candidates).slice(0, limit)) {
 *       const score = 1000 - chance + lookAhead(cell).bonus
 *       if (score > best.score) best = { cell, chance, score }
 *     }
 */
// biome-ignore format: a flat ladder
type CompareCandidates<
  Puzzle extends Unsolved,
  Limit extends Foresight,
  Each extends Candidate,
  SoFar extends Leader,
  Tried extends Tally = "",
> =
  [Each] extends [never] ? SoFar
  : Tried extends TallyOf<Limit["candidates"]> ? SoFar
  : AtLeast<SoFar["work"], TallyOf<Limit["work"]>> extends true ? SoFar
  : FirstCandidate<Puzzle, Each> extends infer First extends Candidate
    ? CompareCandidates<
        Puzzle,
        Limit,
        WithoutTried<Each, First["cells"]>,
        Challenge<SoFar, First, LookAhead<Puzzle, First["cells"]>>,
        `${Tried}*`
      >
  : never;

/** The `Rival` takes the lead only with a higher score. */
type Challenge<
  SoFar extends Leader,
  Rival extends Candidate,
  Ahead extends Prospect,
  Score extends Tally = `${Minus<Certain, Rival["chance"]>}${Ahead["bonus"]}`,
> = SoFar["score"] extends `${Score}${string}`
  ? Leader<SoFar["cell"], SoFar["chance"], SoFar["score"], `${SoFar["work"]}${Ahead["work"]}`>
  : Leader<Rival["cells"], Rival["chance"], Score, `${SoFar["work"]}${Ahead["work"]}`>;
