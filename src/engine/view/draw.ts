/** Turns cells into text. Every board, whatever it shows, is drawn by `Line`. */
import type { AnyField } from "../board/field.js";
import type { AnyGrid, CellName } from "../board/grid.js";
import type { Line } from "../board/line.js";
import type { Next } from "../core/steps.generated.js";
import type { Table, WithDefault } from "../core/table.js";
import type { CountDigit } from "../core/tally.js";
import type { OneCharacter } from "../core/text.js";
import type { AnyGame } from "../game/state.js";

/**
 * For each cell, the symbol for what a player sees there. `Symbols` has one for each character of `Rows`.
 *
 * It is put together from whole sets of cells, so no cell is tested, and a hidden one costs nothing. That takes
 * half the instantiations of asking what each cell shows.
 */
export type Picture<G extends AnyGame, Symbols extends Table> = G["status"] extends "won"
  ? WithDefault<NumberSymbols<G["open"], G["field"]["count"], Symbols>, Symbols["F"]>
  : G["status"] extends "lost"
    ? WithDefault<Loss<G["field"], G["open"], G["flags"], Symbols>, Symbols["#"]>
    : WithDefault<
        NumberSymbols<G["open"], G["field"]["count"], Symbols> & Record<G["flags"], Symbols["F"]>,
        Symbols["#"]
      >;

/** `ByCount` has the symbol for each tally, which saves a lookup for each cell. */
type NumberSymbols<
  Cells extends CellName,
  Count extends Table,
  Symbols extends Table,
  ByCount extends Table = { [Mines in keyof CountDigit]: Symbols[CountDigit[Mines]] },
> = {
  [Cell in Cells]: ByCount[Count[Cell]];
};

/** A loss shows where the mines were. */
type Loss<Field extends AnyField, Open extends CellName, Flags extends CellName, Symbols extends Table> = NumberSymbols<
  Open & Field["safe"],
  Field["count"],
  Symbols
> &
  Record<Open & Field["mines"], Symbols["X"]> &
  Record<Flags & Field["mines"], Symbols["F"]> &
  Record<Flags & Field["safe"], Symbols["W"]> &
  Record<Exclude<Field["mines"], Open | Flags>, Symbols["*"]>;

/** The same symbols, each with `Gap` before it. */
export type AfterGap<Symbols extends Table, Gap extends string> = { [Key in keyof Symbols]: `${Gap}${Symbols[Key]}` };

/** The pattern for the rows that stand half a cell to the right, which in text is one space. Most grids have none. */
export type ShiftedRows<Grid extends AnyGrid> = Grid["shape"]["shifted"] extends true
  ? `${string}${0 | 2 | 4 | 6 | 8}`
  : never;

/** The pattern for a column past z. */
export type TwoLetters = `${OneCharacter}${OneCharacter}${OneCharacter}`;

/**
 * For each column, its letter in the upper or the lower line of the header: a column past z has its two letters one
 * above the other. `Line` draws this as a row whose name is `""`.
 */
export type Header<Columns extends string, Letters extends Table, Which extends "upper" | "lower"> = {
  [Column in Columns]: Letters[Column extends TwoLetters ? Split<Column>[Which] : Which extends "upper" ? " " : Column];
};

type Split<Column> = Column extends `${infer Upper}${infer Lower}` ? { upper: Upper; lower: Lower } : never;

/** Every row of a grid, as a tuple. */
export type Lines<
  Grid extends AnyGrid,
  Cells extends Table,
  Row extends string = "1",
  Done extends string[] = [],
> = Row extends Grid["rows"]
  ? Line<Cells, Row, "a", Next[Grid["lastColumn"]]> extends infer Text extends string
    ? Lines<Grid, Cells, Next[Row], [...Done, Text]>
    : never
  : Done;
