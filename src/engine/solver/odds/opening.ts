/**
 * What may follow from opening a cell. It is taken to be safe, with a clue whose number is not known. One walk then ends
 * in a way for each number.
 */
import type { CountNearby } from "../../board/cells.js";
import type { CellName } from "../../board/grid.js";
import type { EvaluateNow, ForEach } from "../../core/idioms.js";
import type { EmptyList, List } from "../../core/list.js";
import type { Minus, Tally } from "../../core/tally.js";
import type { Clue, MakeClue, UnseenClue } from "../logic/clues.js";
import type { Unsolved } from "../search/border.js";
import type { Part } from "../search/walk.js";
import type { Tokens, Way, Ways } from "../search/ways.js";
import type { CountForward } from "./count.js";
import type { Histogram, MultiplyHistograms, NoMines } from "./histogram.js";

/** What is unsolved once `Cell` is open, but before its number is read. Its neighbors join the border. */
export interface Opening<Puzzle extends Unsolved, Cell extends CellName> {
  grid: Puzzle["grid"];
  clues: WithoutCell<Puzzle["clues"], Cell> | UnseenIfAny<Cell, UnknownAround<Puzzle, Cell>>;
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

/** How many interior cells there are among `Cell` and its neighbors. */
export type InteriorAround<Puzzle extends Unsolved, Cell extends CellName> = CountNearby<
  Puzzle["grid"],
  Extract<Puzzle["grid"]["neighborhood"][Cell], Puzzle["interior"]>
>;

type WithoutCell<Each extends Clue, Cell> = Each extends ForEach
  ? Cell extends Each["unknown"]
    ? ClueIfAny<Each["cell"], Exclude<Each["unknown"], Cell>, Each["need"]>
    : Each
  : never;

type ClueIfAny<Cell extends CellName, Around extends CellName, Need extends Tally> = [Around] extends [never]
  ? never
  : MakeClue<Cell, Around, Need>;

type UnseenIfAny<Cell extends CellName, Around extends CellName> = [Around] extends [never]
  ? never
  : UnseenClue<Cell, Around>;

/** The parts of an `Opening`: the one that the unseen number touches, and the others with their placements together. */
export interface SortedParts<Touched extends Part = Part, Others = unknown, Elsewhere extends Histogram = Histogram> {
  touched: Touched;
  others: Others;
  elsewhere: Elsewhere;
}

type NothingSorted = SortedParts<never, EmptyList, NoMines>;

/** `Around` is the neighborhood of the opened cell. If that has no unknown cell, `touched` is `never`. */
// biome-ignore format: a flat ladder
export type SortParts<Parts, Around extends CellName, SoFar extends SortedParts = NothingSorted> =
  Parts extends List<infer First extends Part, infer Later>
    ? SortParts<Later, Around, [First["cells"] & Around] extends [never] ? WithOther<SoFar, First> : WithTouched<SoFar, First>>
  : SoFar;

type WithTouched<SoFar extends SortedParts, New extends Part> = New extends EvaluateNow
  ? SortedParts<New, SoFar["others"], SoFar["elsewhere"]>
  : never;

type WithOther<SoFar extends SortedParts, New extends Part> =
  MultiplyHistograms<CountForward<New>["ends"]["placements"], SoFar["elsewhere"]> extends infer Elsewhere extends
    Histogram
    ? SortedParts<SoFar["touched"], List<New, SoFar["others"]>, Elsewhere>
    : never;

/** A `List` of the parts as they would be if the cell showed the number that leads to the tokens `End`. */
export type PartsEndingIn<Sorted extends SortedParts, End extends Tokens> = List<
  Part<Sorted["touched"]["cells"], Ways<Extract<Sorted["touched"]["ways"]["each"], Way<End>>>>,
  Sorted["others"]
>;
