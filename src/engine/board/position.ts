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
  ReadBoardText<"position", Given, ""> extends infer RowTexts
    ? RowTexts extends string[]
      ? RowTexts["length"] extends Field["grid"]["height"]
        ? OnField<Field, ReadSymbols<Reference<Field["grid"], Field>, RowTexts>>
        : Refusal<WrongHeight<`${RowTexts["length"]}`, Field["grid"]["lastRow"]>>
      : RowTexts
    : never;

/** The `Position` on a field that has only its numbers, or a `Refusal`. The first row sets the width. */
export type ReadPositionAlone<Given, Shape extends AnyShape = PlainShape> =
  ReadBoardText<"position", Given, ""> extends infer RowTexts
    ? RowTexts extends [] | ["", ...string[]]
      ? Refusal<NoCells<"position">>
      : RowTexts extends [infer First extends string, ...string[]]
        ? OnGrid<GridOf<ToNumber<CountOn<First, "0">>, RowTexts["length"], Shape>, RowTexts>
        : RowTexts
    : never;

type OnGrid<Grid extends AnyGrid, RowTexts, Found = ReadSymbols<Reference<Grid, None>, RowTexts>> = OnField<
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
  { [Each in All as Each extends `${infer Glyph}${string}` ? Glyph : never]: Drop<Each, OneCharacter> },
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
interface Reference<Grid extends AnyGrid = AnyGrid, Known extends AnyField | None = AnyField | None> {
  grid: Grid;
  layout: Known;
}

/** Every `CellSymbol` of the rows, or a `Refusal` for the first fault in reading order. */
type ReadSymbols<
  Against extends Reference,
  RowTexts,
  Row extends string = "1",
  Found extends CellSymbol = never,
> = RowTexts extends [infer Text extends string, ...infer Later]
  ? [ReadSymbolsOfRow<Against, Text, Row>] extends [infer More extends CellSymbol]
    ? ReadSymbols<Against, Later, Next[Row], Found | More>
    : ReadSymbolsOfRow<Against, Text, Row>
  : Found;

// biome-ignore format: a flat ladder
type ReadSymbolsOfRow<
  Against extends Reference,
  Text extends string,
  Row extends string,
  Column extends string = "a",
  Found extends CellSymbol = never,
> =
  Column extends Against["grid"]["columns"]
    ? Text extends `${infer Glyph extends keyof Claims}${infer Rest}`
      ? MarkProblem<Against["layout"], `${Column}${Row}`, Glyph> extends infer Message extends string ? Refusal<Message>
        : ReadSymbolsOfRow<Against, Rest, Row, Next[Column], Found | `${Glyph}${Column}${Row}`>
      : Text extends "" ? Ragged<Against["grid"], Row, ColumnNumber[Previous[Column]]>
      : Refusal<BadPositionSymbol<`${Column}${Row}`, Clip<Text>>>
  : Text extends "" ? Found
  : Ragged<Against["grid"], Row, CountOn<Text, `${Against["grid"]["width"]}`>>;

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

type MarkProblem<Known extends AnyField | None, Cell extends CellName, Glyph extends keyof Claims> = Known extends None
  ? Glyph extends "W" | "X" | "*"
    ? AlreadyLost<Cell, Glyph>
    : None
  : ClaimProblem<Cell, Glyph, Content<Exclude<Known, None>, Cell>>;

type ClaimProblem<Cell extends CellName, Glyph extends keyof Claims, Under extends string> = Under extends Claims[Glyph]
  ? None
  : Mismatch<Cell, Glyph, Under extends "*" ? "a mine" : Under>;

type Ragged<Grid extends AnyGrid, Row extends string, Found extends string> = Refusal<
  WrongWidth<"position", Row, Found, `${Grid["width"]}`>
>;

/** The numeral `Start`, plus the length of `Text`. */
type CountOn<Text extends string, Start extends string> = Text extends `${string}${infer Rest}`
  ? CountOn<Rest, Next[Start]>
  : Start;
