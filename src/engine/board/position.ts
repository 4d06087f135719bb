/** Loads a half-played game from a position, and checks it against the mines. */
import type { Refusal } from "../core/input.js";
import type { Next, Previous } from "../core/steps.generated.js";
import type { Digit } from "../core/tally.js";
import type { Clip } from "../core/text.js";
import type { ColumnNumber } from "./axes.generated.js";
import type { ReadBoardText } from "./board-text.js";
import type { AnyField, Truth } from "./field.js";
import type { BadPositionSymbol, Contradiction, WrongHeight, WrongWidth } from "./problems.js";

export interface Resumed<Open extends string = string, Flags extends string = string> {
  open: Open;
  flags: Flags;
}

/** For each symbol, what the cell under it may be: a mine, or the number of a safe cell. */
interface Claims extends Numbers {
  "#": string;
  F: string;
  W: keyof Numbers;
  X: "*";
  "*": "*";
  ".": "0";
}

type Numbers = { [Count in Exclude<Digit, "9">]: Count };
type OpenSymbol = keyof Numbers | "." | "X";
type FlagSymbol = "F" | "W";

/** The open cells and the flags of a position, or a `Refusal`. */
export type ReadPosition<Field extends AnyField, Given> =
  ReadBoardText<"position", Given, ""> extends infer Rows
    ? Rows extends string[]
      ? Rows["length"] extends Field["grid"]["height"]
        ? CheckRows<Field, Rows>
        : Refusal<WrongHeight<`${Rows["length"]}`, Field["grid"]["lastRow"]>>
      : Rows
    : never;

type CheckRows<
  Field extends AnyField,
  Rows,
  Row extends string = "1",
  Open extends string = never,
  Flags extends string = never,
> = Rows extends [infer Text extends string, ...infer Rest]
  ? CheckRow<Field, Text, Row> extends [infer Opened extends string, infer Flagged extends string]
    ? CheckRows<Field, Rest, Next[Row], Open | Opened, Flags | Flagged>
    : CheckRow<Field, Text, Row>
  : Resumed<Open, Flags>;

/** `Open` and `Flags` hold columns until the row ends. */
type CheckRow<
  Field extends AnyField,
  Text extends string,
  Row extends string,
  Column extends string = "a",
  Open extends string = never,
  Flags extends string = never,
> = Column extends Field["grid"]["columns"]
  ? Text extends `${infer Mark extends keyof Claims}${infer Rest}`
    ? Truth<Field, `${Column}${Row}`> extends Claims[Mark]
      ? CheckRow<
          Field,
          Rest,
          Row,
          Next[Column],
          Mark extends OpenSymbol ? Open | Column : Open,
          Mark extends FlagSymbol ? Flags | Column : Flags
        >
      : Refusal<Contradiction<`${Column}${Row}`, Mark, Describe<Truth<Field, `${Column}${Row}`>>>>
    : Text extends ""
      ? Ragged<Field, Row, ColumnNumber[Previous[Column]]>
      : Refusal<BadPositionSymbol<`${Column}${Row}`, Clip<Text>>>
  : Text extends ""
    ? [open: `${Open}${Row}`, flags: `${Flags}${Row}`]
    : Ragged<Field, Row, CountOn<Text, `${Field["grid"]["width"]}`>>;

type Ragged<Field extends AnyField, Row extends string, Found extends string> = Refusal<
  WrongWidth<"position", Row, Found, `${Field["grid"]["width"]}`>
>;

/** `Count`, plus the length of `Text`. */
type CountOn<Text extends string, Count extends string> = Text extends `${string}${infer Rest}`
  ? CountOn<Rest, Next[Count]>
  : Count;

type Describe<Truth extends string> = Truth extends "*" ? "a mine" : Truth;
