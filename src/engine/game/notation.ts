/** Reads one move: `e5`, `!E5`, `chord e05`. */
import type { AnyGrid } from "../board/grid.js";
import type { Refusal } from "../core/input.js";
import type { Span } from "../core/names.js";
import type { Digit } from "../core/tally.js";
import type { Characters40, LongerThan } from "../core/text.js";

export type Verb = "reveal" | "flag" | "chord";

/** Every way to write a verb. */
interface Verbs {
  reveal: "reveal";
  r: "reveal";
  flag: "flag";
  f: "flag";
  "!": "flag";
  chord: "chord";
  c: "chord";
  "+": "chord";
}

export type VerbWord = keyof Verbs;

export interface Move<Does extends Verb = Verb, Cell extends string = string> {
  verb: Does;
  cell: Cell;
}

// Each of these follows the move's number and text.
export type NotAMove = "is not a move: write a1 to reveal, !a1 to flag or +a1 to chord";
export type NeedsCell<Word extends string> = `needs a cell after it, as in ${Word} a1`;
export type EarlyQuestion = "asks for a hint, which only works at the very end";
export type OffBoard<
  LastColumn extends string,
  LastRow extends string,
> = `is off the board: columns are a to ${LastColumn}, rows 1 to ${LastRow}`;

/** The `Move` that a text stands for on this grid, or a `Refusal`. Most moves are a bare cell, so that comes first. */
export type ReadMove<Grid extends AnyGrid, Text extends string> = Text extends Grid["cells"]
  ? Move<"reveal", Text>
  : ReadSpelled<Grid, Lowercase<Text>>;

type ReadSpelled<
  Grid extends AnyGrid,
  Text extends string,
> = Text extends `${infer Word extends VerbWord} ${infer Cell}`
  ? ReadCell<Grid, Verbs[Word], Cell>
  : Text extends VerbWord
    ? Refusal<NeedsCell<Text>>
    : Text extends `${infer Mark extends "!" | "+"}${infer Cell}`
      ? ReadCell<Grid, Verbs[Mark], Cell>
      : Text extends "?"
        ? Refusal<EarlyQuestion>
        : ReadCell<Grid, "reveal", Text>;

/** A move on the cell named in lower case by `Text`, whose row may have zeros in front. */
export type ReadCell<Grid extends AnyGrid, Does extends Verb, Text extends string> = Text extends Grid["cells"]
  ? Move<Does, Text>
  : LongerThan<Text, Characters40> extends true
    ? Refusal<NotAMove>
    : Unpad<Text, Grid["columns"]> extends infer Cell extends Grid["cells"]
      ? Move<Does, Cell>
      : Refusal<LooksLikeCell<Text> extends true ? OffBoard<Grid["lastColumn"], Grid["lastRow"]> : NotAMove>;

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

type Skip<Text extends string, Characters> = Text extends `${infer First}${infer Rest}`
  ? First extends Characters
    ? Skip<Rest, Characters>
    : Text
  : Text;

type Letter = Span<"a", "z">;
