/** Loads fixed mines from a layout. */
import type { Refusal } from "../core/input.js";
import type { Next, Previous } from "../core/steps.generated.js";
import type { Digit, ToNumber } from "../core/tally.js";
import type { Clip } from "../core/text.js";
import type { ColumnNumber } from "./axes.generated.js";
import type { ReadBoardText } from "./board-text.js";
import type { CellName } from "./grid.js";
import type { BadLayoutSymbol, WrongWidth } from "./problems.js";

type MineSymbol = "*" | "B" | "b" | "M" | "m" | "X" | "x";
type SafeSymbol = "." | "_" | "-" | Exclude<Digit, "9">;

export interface Loaded<
  Width extends number = number,
  Height extends number = number,
  Mines extends CellName = CellName,
> {
  width: Width;
  height: Height;
  mines: Mines;
}

/** The size and the mines of a layout, or a `Refusal`: `["*..", "..*"]` gives `Loaded<3, 2, "a1" | "c2">`. */
export type ReadLayout<Given> =
  ReadBoardText<"layout", Given, SafeSymbol | "⬜"> extends infer RowTexts
    ? RowTexts extends string[]
      ? ScanRows<RowTexts>
      : RowTexts
    : never;

/** `Width` starts as `string`, which any first row fits. From then on it is that row's width. */
type ScanRows<
  RowTexts,
  Above extends string = "0",
  Width extends string = string,
  Mines extends CellName = never,
> = RowTexts extends [infer Text extends string, ...infer Rest]
  ? ScanRow<Text, Next[Above]> extends { width: infer Found extends string; mines: infer More extends CellName }
    ? Found extends Width
      ? ScanRows<Rest, Next[Above], Found, Mines | More>
      : Refusal<WrongWidth<"layout", Next[Above], Found, Width>>
    : ScanRow<Text, Next[Above]>
  : Loaded<Above extends "0" ? 0 : ToNumber<Width>, ToNumber<Above>, Mines>;

/** The width and the mines of one row, or a `Refusal`. */
// biome-ignore format: a flat ladder
type ScanRow<Text extends string, Row extends string, Column extends string = "a", MineColumns extends string = never> =
  Text extends `${infer Glyph}${infer Rest}`
    ? Glyph extends SafeSymbol ? ScanRow<Rest, Row, Next[Column], MineColumns>
      : Glyph extends MineSymbol ? ScanRow<Rest, Row, Next[Column], MineColumns | Column>
      : Refusal<BadLayoutSymbol<`${Column}${Row}`, Clip<Text>>>
    : { width: ColumnNumber[Previous[Column]]; mines: `${MineColumns}${Row}` };
