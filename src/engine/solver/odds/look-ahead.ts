/**
 * What a guess is likely to lead to. A cell that is a little riskier can be the better guess, if its number is likelier
 * to prove the next cell safe, since that saves another guess.
 *
 * The cell is taken to be safe, with a clue whose number is not known. One walk then ends in a way for each number.
 */
import type { CountNearby } from "../../board/cells.js";
import type { CellName } from "../../board/grid.js";
import type { ForEach } from "../../core/idioms.js";
import type { IsUnion } from "../../core/input.js";
import type { EmptyList, List } from "../../core/list.js";
import type { Minus, Tally, TallyOf } from "../../core/tally.js";
import type { Multiply, Thousandths, WeightOf } from "../../core/weight.js";
import type { Budgets } from "../budgets.js";
import type { Clue, MakeClue } from "../logic/clues.js";
import type { Unsolved, WalkBorder, Walked } from "../search/border.js";
import type { AllowedSums, SafeByTotal } from "../search/search.js";
import type { AnyNeed, Part } from "../search/walk.js";
import type { Tokens, Way, Ways } from "../search/ways.js";
import type { CountForward, PlacementsAt } from "./count.js";
import type { CountingWork } from "./effort.js";
import type { Both, Either, Histogram, InteriorWorth, NoMines, NoPlacement, Weigh } from "./histogram.js";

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
export type LookAhead<Puzzle extends Unsolved, Cell extends CellName> =
  WalkBorder<Opening<Puzzle, Cell>> extends Walked<infer Parts, infer IsWhole, infer Work>
    ? [IsWhole, CountingWork<Parts, TallyOf<Budgets["lookAheadWork"]>>] extends [true, infer Counting extends Tally]
      ? BonusOf<Opening<Puzzle, Cell>, SortParts<Parts>> extends infer Bonus extends Tally
        ? Prospect<Bonus, `${Work}${Counting}`>
        : never
      : Prospect<"", Work>
    : never;

/** What is unsolved once `Cell` is open, but before its number is read. Its neighbors join the border. */
interface Opening<Puzzle extends Unsolved, Cell extends CellName> {
  grid: Puzzle["grid"];
  clues: WithoutCell<Puzzle["clues"], Cell> | ClueIfAny<Cell, UnknownAround<Puzzle, Cell>, AnyNeed>;
  border: Exclude<Puzzle["border"], Cell> | UnknownAround<Puzzle, Cell>;
  borderSize: Minus<`${Puzzle["borderSize"]}${InteriorAround<Puzzle, Cell>}`, "*">;
  interior: Exclude<Puzzle["interior"], Puzzle["grid"]["neighborhood"][Cell]>;
  interiorSize: Minus<Puzzle["interiorSize"], InteriorAround<Puzzle, Cell>>;
  minesLeft: Puzzle["minesLeft"];
}

type UnknownAround<Puzzle extends Unsolved, Cell extends CellName> = Exclude<
  Puzzle["grid"]["neighborhood"][Cell] & (Puzzle["border"] | Puzzle["interior"]),
  Cell
>;

/** How many interior cells there are among `Cell` and its neighbors.  */
export type InteriorAround<Puzzle extends Unsolved, Cell extends CellName> = CountNearby<
  Puzzle["grid"],
  Extract<Puzzle["grid"]["neighborhood"][Cell], Puzzle["interior"]>
>;

type WithoutCell<Each extends Clue, Cell> = Each extends ForEach
  ? Cell extends Each["unknown"]
    ? ClueIfAny<Each["cell"], Exclude<Each["unknown"], Cell>, Each["need"]>
    : Each
  : never;

type ClueIfAny<Cell extends CellName, Unknown extends CellName, Need extends Tally> = [Unknown] extends [never]
  ? never
  : MakeClue<Cell, Unknown, Need>;

/** The part that ends in a way for each number, or `never`; and the others, with their placements together. */
interface Sorted<Own extends Part = Part, Others = unknown, Placements extends Histogram = Histogram> {
  own: Own;
  others: Others;
  placements: Placements;
}

type SortParts<Parts, SoFar extends Sorted = Sorted<never, EmptyList, NoMines>> =
  Parts extends List<infer First extends Part, infer Later> ? SortParts<Later, SortPart<SoFar, First>> : SoFar;

type SortPart<SoFar extends Sorted, Next extends Part> = Next["ways"]["size"] extends "*"
  ? Both<CountForward<Next>["ends"]["placements"], SoFar["placements"]> extends infer Placements extends Histogram
    ? Sorted<SoFar["own"], List<Next, SoFar["others"]>, Placements>
    : never
  : Sorted<Next, SoFar["others"], SoFar["placements"]>;

/** Sums over the numbers that the cell can show, of the placements on its own part. */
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

type BonusOf<Puzzle extends Unsolved, Parts extends Sorted> = [Parts["own"]] extends [never]
  ? ""
  : EachNumber<Puzzle, Parts, Parts["own"]["ways"]["list"]> extends Outcomes<`**${string}`, infer All, infer Points>
    ? MeanPoints<Puzzle, Both<All, Parts["placements"]>, Both<Points, Parts["placements"]>>
    : "";

/** A point is worth 50 thousandths, which is one twentieth. */
type MeanPoints<
  Puzzle extends Unsolved,
  All extends Histogram,
  Points extends Histogram,
  Worth extends Histogram = InteriorWorth<All, Puzzle["minesLeft"], Puzzle["interiorSize"]>,
> = Thousandths<Weigh<Points, Worth>, Multiply<Weigh<All, Worth>, WeightOf<TallyOf<20>>>>;

/**
 * Goes through the numbers that the cell can show: one for each end of its part.
 *
 *     for (const end of own.ways) if (fitsTheTotal(end)) {
 *       count++; all += placements[end]; points += placements[end] * pointsFor(safeByTotal([end, ...others]))
 *     }
 */
type EachNumber<
  Puzzle extends Unsolved,
  Parts extends Sorted,
  Ends,
  SoFar extends Outcomes = Outcomes<"", NoPlacement, NoPlacement>,
> =
  Ends extends List<infer End extends Tokens, infer Later>
    ? EachNumber<
        Puzzle,
        Parts,
        Later,
        AddNumber<
          SoFar,
          Puzzle,
          List<EndingIn<Parts["own"], End>, Parts["others"]>,
          PlacementsAt<CountForward<Parts["own"]>["ends"], End>
        >
      >
    : SoFar;

type AddNumber<SoFar extends Outcomes, Puzzle extends Unsolved, Parts, Placements extends Histogram> = [
  AllowedSums<Parts, Puzzle>,
] extends [never]
  ? SoFar
  : Outcomes<
      `${SoFar["count"]}*`,
      Either<SoFar["all"], Placements>,
      Either<SoFar["points"], Both<PointsFor<SafeByTotal<Parts, Puzzle>>, Placements>>
    >;

/** The part as it would be if the cell showed the number that leads to `End`. */
type EndingIn<Own extends Part, End extends Tokens> = Part<Own["cells"], Ways<Extract<Own["ways"]["each"], Way<End>>>>;

type PointsFor<Safe> = [Safe] extends [never]
  ? NoPlacement
  : `:${WeightOf<true extends IsUnion<Safe> ? "***" : "**">} `;
