/** What perfect play makes of a position, where it can be searched to the end. */
import type { CellName } from "../../board/grid.js";
import type { None } from "../../core/input.js";
import type { Minus, Tally, TallyOf, Times } from "../../core/tally.js";
import type { Budgets } from "../budgets.js";
import type { FullestWalk, Unsolved, Walked } from "../search/border.js";
import type { CountPlacements, Endgame, EndgameOf } from "./endgame.js";
import type { BestPlan, IsVoid, LosesMore, Plan } from "./perfect.js";
import type { Drafts, ListPlacements } from "./placements.js";

/** To reveal `cell` wins so many placements `of` all. It is `never` if no cell does better than any other. */
export interface Outlook<Cell extends CellName = CellName, Wins extends Tally = Tally, Of extends Tally = Tally> {
  cell: Cell;
  wins: Wins;
  of: Of;
}

/** `outlook` is `None` where the placements are too many, or their search too long. */
export interface EndgameSearch<Found extends Outlook | None = Outlook | None, Work extends Tally = Tally> {
  outlook: Found;
  work: Work;
}

type NotSearched = EndgameSearch<None, "">;

/** The endgame of a puzzle, or `None` if its placements are too many. The whole border must have been walked. */
// biome-ignore format: a flat ladder
type EndgameIn<Puzzle extends Unsolved> =
  ListPlacements<Puzzle, FullestWalk<Puzzle> extends Walked<infer Parts> ? Parts : never> extends Drafts<infer Listed>
    ? EndgameOf<Puzzle["grid"], Puzzle["border"] | Puzzle["interior"], Listed>
  : None;

export type SearchEndgame<Puzzle extends Unsolved> =
  EndgameIn<Puzzle> extends infer End extends Endgame
    ? SearchAmong<End, CountPlacements<End["placements"]>>
    : NotSearched;

// biome-ignore format: a flat ladder
type SearchAmong<End extends Endgame, Count extends Tally> =
  BestPlan<End, End["placements"]> extends infer Found extends Plan
    ? EndgameSearch<
        IsVoid<Found> extends true ? None : Outlook<Found["cell"], Minus<Count, Found["losses"]>, Count>,
        Times<Count, TallyOf<Budgets["placementFee"]>>
      >
  : never;

/** How revealing `Cell` compares with perfect play, or `None` if that is not known. */
// biome-ignore format: a flat ladder
export type AgainstPerfect<Puzzle extends Unsolved, Cell extends CellName> =
  [EndgameIn<Puzzle>, SearchEndgame<Puzzle>["outlook"]] extends [infer End extends Endgame, Outlook<CellName, infer Wins, infer Of>]
    ? Cell extends End["cells"] ? (LosesMore<End, Cell, Minus<Of, Wins>> extends true ? "worse" : "as good")
    : "worse"
  : None;
