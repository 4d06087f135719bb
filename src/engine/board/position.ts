/** Loads a half-played game from a position: what a player sees of it. */
import type { None, Refusal } from "../core/input.js";
import type { Next, Previous } from "../core/steps.generated.js";
import type { Table, WithDefault } from "../core/table.js";
import type { Digit, DigitTally, ToNumber } from "../core/tally.js";
import type { Clip, Drop, OneCharacter } from "../core/text.js";
import type { ColumnNumber } from "./axes.generated.js";
import type { ReadBoardText } from "./board-text.js";
import type { AnyField, Content, FieldWithoutMines } from "./field.js";
import type { AnyGrid, CellName, GridOf } from "./grid.js";
import type { AlreadyLost, BadPositionSymbol, Mismatch, NoCells, WrongHeight, WrongWidth } from "./problems.js";
import type { AnyShape, PlainShape } from "./shapes.js";

export interface Position<
  Field extends AnyField = AnyField,
  Open extends CellName = CellName,
  Flags extends CellName = CellName,
> {
  field: Field;
  open: Open;
  flags: Flags;
}

/** The `Position` on the mines of a layout, which it must fit; or a `Refusal`. */
export type ReadPosition<Field extends AnyField, Given> =
  ReadBoardText<"position", Given, ""> extends infer Rows
    ? Rows extends string[]
      ? Rows["length"] extends Field["grid"]["height"]
        ? OnField<Field, ReadSymbols<Reference<Field["grid"], Field>, Rows>>
        : Refusal<WrongHeight<`${Rows["length"]}`, Field["grid"]["lastRow"]>>
      : Rows
    : never;

/** The `Position` on a field that has only its numbers, or a `Refusal`. The first row sets the width. */
export type ReadPositionAlone<Given, Shape extends AnyShape = PlainShape> =
  ReadBoardText<"position", Given, ""> extends infer Rows
    ? Rows extends [] | ["", ...string[]]
      ? Refusal<NoCells<"position">>
      : Rows extends [infer First extends string, ...string[]]
        ? OnGrid<GridOf<ToNumber<CountOn<First, "0">>, Rows["length"], Shape>, Rows>
        : Rows
    : never;

type OnGrid<Grid extends AnyGrid, Rows, Found = ReadSymbols<Reference<Grid, None>, Rows>> = OnField<
  FieldWithoutMines<Grid, CountsIn<Found & string>>,
  Found
>;

type OnField<Field extends AnyField, Found> = [Found] extends [CellSymbol]
  ? Position<Field, Showing<Found, OpenSymbol>, Showing<Found, FlagSymbol>>
  : Found;

/** A symbol and the cell that shows it: the position `["F1#"]` is `"Fa1" | "1b1" | "#c1"`. */
type CellSymbol = string;

/** The cells that show one of `Symbols`. */
type Showing<All extends CellSymbol, Symbols extends string, Groups extends Table = BySymbol<All>> = Groups[Symbols];

/** For each symbol, its cells. Grouping them once saves Expert 40,000 instantiations over a search for each symbol. */
type BySymbol<All extends CellSymbol> = WithDefault<
  { [One in All as One extends `${infer Mark}${string}` ? Mark : never]: Drop<One, OneCharacter> },
  never
>;

/** For each cell that shows 1 to 8, that number as a tally. */
type CountsIn<All extends CellSymbol> = {
  [Count in Exclude<ZeroToEight, "0"> as Showing<All, Count>]: DigitTally[Count];
};

type ZeroToEight = Exclude<Digit, "9">;
type OpenSymbol = ZeroToEight | "." | "X";
type FlagSymbol = "F" | "W";

/** What a position is held against: a size, and the mines of a layout if there is one. */
interface Reference<Grid extends AnyGrid = AnyGrid, Layout extends AnyField | None = AnyField | None> {
  grid: Grid;
  layout: Layout;
}

/** Every `CellSymbol` of the rows, or a `Refusal` for the first fault in reading order. */
type ReadSymbols<
  Board extends Reference,
  Rows,
  Row extends string = "1",
  Found extends CellSymbol = never,
> = Rows extends [infer Text extends string, ...infer Later]
  ? [ReadSymbolsOfRow<Board, Text, Row>] extends [infer More extends CellSymbol]
    ? ReadSymbols<Board, Later, Next[Row], Found | More>
    : ReadSymbolsOfRow<Board, Text, Row>
  : Found;

type ReadSymbolsOfRow<
  Board extends Reference,
  Text extends string,
  Row extends string,
  Column extends string = "a",
  Found extends CellSymbol = never,
> = Column extends Board["grid"]["columns"]
  ? Text extends `${infer Mark extends keyof Claims}${infer Rest}`
    ? MarkProblem<Board["layout"], `${Column}${Row}`, Mark> extends infer Message extends string
      ? Refusal<Message>
      : ReadSymbolsOfRow<Board, Rest, Row, Next[Column], Found | `${Mark}${Column}${Row}`>
    : Text extends ""
      ? Ragged<Board["grid"], Row, ColumnNumber[Previous[Column]]>
      : Refusal<BadPositionSymbol<`${Column}${Row}`, Clip<Text>>>
  : Text extends ""
    ? Found
    : Ragged<Board["grid"], Row, CountOn<Text, `${Board["grid"]["width"]}`>>;

/** For each symbol, the `Content` that the cell under it may have. */
interface Claims extends NumberClaims {
  "#": string;
  F: string;
  W: ZeroToEight;
  X: "*";
  "*": "*";
  ".": "0";
}

type NumberClaims = { [Count in ZeroToEight]: Count };

type MarkProblem<Layout extends AnyField | None, Cell extends CellName, Mark extends keyof Claims> = Layout extends None
  ? Mark extends "W" | "X" | "*"
    ? AlreadyLost<Cell, Mark>
    : None
  : ClaimProblem<Cell, Mark, Content<Exclude<Layout, None>, Cell>>;

type ClaimProblem<Cell extends CellName, Mark extends keyof Claims, Under extends string> = Under extends Claims[Mark]
  ? None
  : Mismatch<Cell, Mark, Under extends "*" ? "a mine" : Under>;

type Ragged<Grid extends AnyGrid, Row extends string, Found extends string> = Refusal<
  WrongWidth<"position", Row, Found, `${Grid["width"]}`>
>;

/** The numeral `Start`, plus the length of `Text`. */
type CountOn<Text extends string, Start extends string> = Text extends `${string}${infer Rest}`
  ? CountOn<Rest, Next[Start]>
  : Start;
