/** Which cells of a live board stand out. A mark is two characters, which take the place of the gaps round a cell. */
import type { BestMoveFor } from "../../analysis/best-move.js";
import type { AnyGrid, CellName } from "../../board/grid.js";
import type { AnyGame } from "../../game/state.js";
import type { CellOfMove, Move, ReadMove } from "../../moves/notation.js";

export interface Marked<
  Aimed extends CellName = CellName,
  Last extends CellName = CellName,
  Around extends CellName = CellName,
  InRows extends string = string,
> {
  /** In brackets: the cursor, or the hinted cell. A cursor with no row yet is in the header, whose row is `""`. */
  aimed: Aimed;
  /** In parentheses: the last move. */
  last: Last;
  /** In angle brackets: the cursor's neighbors, on a grid where the eye cannot find them. */
  around: Around;
  /** The rows that have a mark. */
  rows: InRows;
}

/** Only a theme that `Points` marks the last move and the hint. */
export type MarksOn<G extends AnyGame, Unfinished extends string, Points extends boolean> = MarksFor<
  G["field"]["grid"],
  CursorOf<G["field"]["grid"], Unfinished>,
  [Points, G["asksForHint"]] extends [true, true] ? Extract<BestMoveFor<G>["cell"], CellName> : never,
  Points extends true ? (G["moveCount"] extends "" ? never : CellOfMove<G["lastMove"]>) : never
>;

type MarksFor<Grid extends AnyGrid, Cursor extends CellName, Hinted extends CellName, Last extends CellName> = (
  Grid["shape"]["label"] extends ""
    ? never
    : Grid["neighborhood"][Cursor & Grid["cells"]]
) extends infer Around extends CellName
  ? Marked<Cursor | Hinted, Last, Around, RowsOfMarks<Grid, Cursor | Hinted | Last | Around>>
  : never;

type RowsOfMarks<Grid extends AnyGrid, Cell extends CellName> = Cell extends Grid["cells"] ? Grid["rowOf"][Cell] : "";

/** `"!e5"` points at a cell. `"!e"` points at a column, which shows in its becoming a move with a row after it. */
// biome-ignore format: a flat ladder
type CursorOf<Grid extends AnyGrid, Text extends string> =
  Text extends "" ? never
  : ReadMove<Grid, Text> extends infer Whole extends Move ? Exclude<CellOfMove<Whole>, "">
  : ReadMove<Grid, `${Text}1`> extends infer Completed extends Move ? Grid["columnOf"][CellOfMove<Completed>]
  : never;

/** What stands between two cells of a row. Where both have a mark, the more telling one gets the place. */
// biome-ignore format: one case to a line
export type GapBetween<Marks extends Marked, OnLeft extends CellName, OnRight extends CellName> =
  OnRight extends Marks["aimed"] ? "["
  : OnLeft extends Marks["aimed"] ? "]"
  : OnRight extends Marks["around"] ? (OnLeft extends Marks["around"] ? "|" : "<")
  : OnLeft extends Marks["around"] ? ">"
  : OnRight extends Marks["last"] ? "("
  : OnLeft extends Marks["last"] ? ")"
  : " ";
