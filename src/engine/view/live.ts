/**
 * The board that stays in view while one types.
 *
 * An editor can show the type of each parameter of a function, as an inlay hint. So the lines of the board are the
 * parameters of a function type, and a function that is given this type has the board beside it.
 */
import type { AnyGrid } from "../board/grid.js";
import type { Line } from "../board/line.js";
import type { None } from "../core/input.js";
import type { Next } from "../core/steps.generated.js";
import type { Table } from "../core/table.js";
import type { Replace } from "../core/text.js";
import type { Board, Checked, Game } from "../game/checked.js";
import type { AnyGame } from "../game/state.js";
import type { CellOfMove, Move, ReadMove } from "../moves/notation.js";
import type { AfterGap, Header, Picture, TwoLetters } from "./draw.js";
import type { Sentences, Standing } from "./facts.js";
import type { Style, StyleOf } from "./themes.js";

/**
 * A function type with a parameter for each line of a board: the status, what the game has to say, two lines of column
 * letters, and the rows. With inlay hints on, an editor shows them. `typesweeper init --live` writes such a file.
 *
 * A last parameter `..._end` shows `tooFewLines` for each row that has no line of its own.
 *
 * @example
 * ```ts
 * import type { LiveBoard, LiveGame } from "typesweeper";
 *
 * type FirstRow = Parameters<LiveBoard<LiveGame<{ layout: [".*.."] }, "a1 c1">>>[4];
 * //=> " 1 #[#]# "
 * ```
 */
export type LiveBoard<G extends Game> = (...lines: LiveLines<Checked<G>, UnfinishedIn<G>>) => void;

type UnfinishedIn<G> =
  G extends Board<infer Source> ? (string extends Source["unfinished"] ? "" : Source["unfinished"]) : "";

/** Lines that the file has to spare stay empty. */
type LiveLines<G extends AnyGame, Unfinished extends string> = G["status"] extends "invalid"
  ? [status: "invalid", says: G["problem"], ...spare: ""[]]
  : LinesWith<
      G,
      CursorOf<G["field"]["grid"], G["problem"] extends None ? Unfinished : "">,
      StyleOf<G["settings"]["theme"]>
    >;

type LinesWith<G extends AnyGame, At extends Cursor, Theme extends Style, Grid extends AnyGrid = G["field"]["grid"]> = [
  status: Standing<G>,
  says: [Sentences<G>, G["moveCount"]] extends ["", ""] ? HowToPlay : Sentences<G>,
  upper: Grid["lastColumn"] extends TwoLetters ? HeaderLine<Grid, At, Theme, "upper"> : "",
  lower: HeaderLine<Grid, At, Theme, "lower">,
  ...rows: RowLines<Grid, Picture<G, AfterGap<Theme["symbols"], " ">>, At>,
  ...spare: ""[],
];

type HowToPlay = "e5 reveals, !e5 flags, +e5 chords, ? hints; a space plays the move";

/** Where the move that is being typed points. Until it has a row, the cursor is in the header, whose row is `""`. */
interface Cursor<Column extends string = string, Row extends string = string> {
  column: Column;
  row: Row;
}

/** `"!e5"` points at a cell. `"!e"` points at a column, which shows in its becoming a move with a row after it. */
type CursorOf<Grid extends AnyGrid, Text extends string> =
  ReadMove<Grid, Text> extends infer Whole extends Move
    ? Cursor<Grid["columnOf"][CellOfMove<Whole>], Grid["rowOf"][CellOfMove<Whole>]>
    : ReadMove<Grid, `${Text}1`> extends infer Completed extends Move
      ? Cursor<Grid["columnOf"][CellOfMove<Completed>], "">
      : Cursor<never, never>;

type HeaderLine<
  Grid extends AnyGrid,
  At extends Cursor,
  Theme extends Style,
  Which extends "upper" | "lower",
> = LiveLine<Grid, Header<Grid["columns"], Spaced<Theme["letters"]>, Which>, "", At>;

/** Each letter with a space before it, and without the zero-width one, which an editor would count as a column. */
type Spaced<Letters extends Table> = { [Key in keyof Letters]: ` ${Replace<Letters[Key], "\u200B", "">}` };

/** A row's label shows only when the row falls to a rest parameter, that is, when the file has no line for it. */
type RowLines<
  Grid extends AnyGrid,
  Cells extends Table,
  At extends Cursor,
  Row extends string = "1",
  Done extends string[] = [],
> = Row extends Grid["rows"]
  ? LiveLine<Grid, Cells, Row, At> extends infer Text extends string
    ? RowLines<Grid, Cells, At, Next[Row], [...done: Done, tooFewLines: Text]>
    : never
  : Done;

/** A row with a space on each side of every cell. Round the cursor, those two are brackets: `" 1 #[#]# "`. */
type LiveLine<
  Grid extends AnyGrid,
  Cells extends Table,
  Row extends string,
  At extends Cursor,
  End extends string = Next[Grid["lastColumn"]],
> = Row extends At["row"]
  ? `${Line<Cells, Row, "a", At["column"]>}${Swap<Cells[`${At["column"]}${Row}`], "[">}${Swap<`${Line<Cells, Row, Next[At["column"]], End>} `, "]">}`
  : `${Line<Cells, Row, "a", End>} `;

/** `Text` with `Bracket` in place of the space that it starts with. */
type Swap<Text, Bracket extends string> = Text extends ` ${infer Rest}` ? `${Bracket}${Rest}` : never;
