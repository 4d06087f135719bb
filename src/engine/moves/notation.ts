/** Reads one move, however it is spelt: `e5`, `!E5`, `chord e05`. */
import type { AnyGrid } from "../board/grid.js";
import type { Refusal } from "../core/input.js";
import type { Span } from "../core/names.js";
import type { Digit } from "../core/tally.js";
import type { Characters40, LongerThan } from "../core/text.js";

/** A move in its shortest spelling: `"e5"` reveals, `"!e5"` toggles a flag, `"+e5"` chords and `"*"` sweeps. */
export type Move = string;

/** Both ways to write the one move that takes no cell. */
export type SweepWord = "*" | "sweep";

/** Every way to write a verb, with its mark. */
export interface Marks {
  reveal: "";
  r: "";
  flag: "!";
  f: "!";
  "!": "!";
  chord: "+";
  c: "+";
  "+": "+";
}

export type Verb = keyof Marks;
export type Mark = Marks[Verb];

/** The cell that a move is on. A game records a sweep with the cell of the move before it, as `"*e5"`. */
export type CellOfMove<Made extends Move> = Made extends `${"!" | "+" | "*"}${infer Cell}` ? Cell : Made;

/** A recorded move as a player writes it. */
export type MoveAsText<Made extends Move> = Made extends `*${string}` ? "*" : Made;

// Each of these follows the move's number and text.
export type NotAMove = "is not a move: write a1 to reveal, !a1 to flag or +a1 to chord";
export type NeedsCell<Text extends string> = `needs a cell after it, as in ${Text} a1`;
export type EarlyQuestion = "asks for a hint, which only works at the very end";
export type OffBoard<
  LastColumn extends string,
  LastRow extends string,
> = `is off the board: columns are a to ${LastColumn}, rows 1 to ${LastRow}`;

/** The `Move` that a text stands for on this grid, or a `Refusal`: `"Flag E05"` gives `"!e5"`. */
export type ReadMove<Grid extends AnyGrid, Text extends string> = ReadLowerCase<Grid, Lowercase<Text>>;

type ReadLowerCase<Grid extends AnyGrid, Text extends string> = Text extends `${infer Does extends Verb} ${infer Cell}`
  ? ReadCell<Grid, Marks[Does], Cell>
  : Text extends Verb
    ? Refusal<NeedsCell<Text>>
    : Text extends `${infer Prefix extends "!" | "+"}${infer Cell}`
      ? ReadCell<Grid, Prefix, Cell>
      : Text extends "?"
        ? Refusal<EarlyQuestion>
        : Text extends SweepWord
          ? "*"
          : ReadCell<Grid, "", Text>;

/** The move with the mark `Prefix` on the cell that `Text` names in lower case, or a `Refusal`. */
export type ReadCell<Grid extends AnyGrid, Prefix extends Mark, Text extends string> = Text extends Grid["cells"]
  ? `${Prefix}${Text}`
  : LongerThan<Text, Characters40> extends true
    ? Refusal<NotAMove>
    : Unpad<Text, Grid["columns"]> extends infer Cell extends Grid["cells"]
      ? `${Prefix}${Cell}`
      : Refusal<LooksLikeCell<Text> extends true ? OffBoard<Grid["lastColumn"], Grid["lastRow"]> : NotAMove>;

/** `"e05"` gives `"e5"`. */
type Unpad<Text extends string, Columns> = Text extends `${infer Column}0${infer Row}`
  ? Column extends Columns
    ? `${Column}${Skip<Row, "0">}`
    : Text
  : Text;

/** Letters, then digits. */
type LooksLikeCell<Text extends string> = Text extends `${Letter}${string}${Digit}`
  ? Skip<Skip<Text, Letter>, Digit> extends ""
    ? true
    : false
  : false;

/** `Text` without the `Characters` at its start. */
type Skip<Text extends string, Characters> = Text extends `${infer First}${infer Rest}`
  ? First extends Characters
    ? Skip<Rest, Characters>
    : Text
  : Text;

type Letter = Span<"a", "z">;
