/**
 * The shape of a board. A cell is its name, such as `"e5"`, and a set of cells is a union of names.
 *
 * That one choice makes the game cheap: membership is one `extends`, and looking a union up in a table looks up
 * every member at once.
 */
import type { Near, Span } from "../core/names.js";
import type { Cached, Table } from "../core/table.js";
import type { Product, Tally } from "../core/tally.js";
import type { ColumnName, Third } from "./axes.generated.js";
import type { LevelNeighborhoods } from "./neighborhoods.generated.js";

/** The name of a cell, such as `"e5"`. A union of names is a set of cells, and `never` is the empty set. */
export type CellName = string;

export interface AnyGrid {
  width: number;
  height: number;
  /** The number of cells. */
  area: Tally;
  lastColumn: string;
  lastRow: string;
  /** Every column's letters, and every row's number. */
  columns: string;
  rows: string;
  cells: CellName;
  /** For `"e5"`: `"e"`, and `"5"`. */
  columnOf: Table;
  rowOf: Table;
  /** For a cell: itself and its neighbors. For `"a1"`: `"a1" | "b1" | "a2" | "b2"`. */
  neighborhood: Table;
  /** For a cell: its column and its row, each modulo 3. For `"e5"`: `"22"`. See `CountNearby`. */
  slot: Table;
}

/** An interface, because the compiler computes its members only when they are read, and then keeps them. */
export interface GridOf<Width extends number, Height extends number> {
  width: Width;
  height: Height;
  area: Product<Width, Height>;
  lastColumn: ColumnName[`${Width}`];
  lastRow: `${Height}`;
  columns: ColumnNames<Width>;
  rows: RowNames<Height>;
  cells: `${ColumnNames<Width>}${RowNames<Height>}`;
  columnOf: ColumnOf<ColumnNames<Width>, RowNames<Height>>;
  rowOf: RowOf<ColumnNames<Width>, RowNames<Height>>;
  neighborhood: Neighborhoods<Width, Height>;
  slot: ByAxes<ColumnNames<Width>, RowNames<Height>, Third>;
}

type ColumnNames<Width extends number> = Span<"a", ColumnName[`${Width}`]>;
type RowNames<Height extends number> = Span<"1", `${Height}`>;

// After `as` stands a union of keys, and each gets the same value: all the cells of column e get "e".
type ColumnOf<Columns extends string, Rows extends string> = Cached<{
  [Column in Columns as `${Column}${Rows}`]: Column;
}>;
type RowOf<Columns extends string, Rows extends string> = Cached<{ [Row in Rows as `${Columns}${Row}`]: Row }>;

/** The levels have theirs written out, which saves Expert 4,500 instantiations. Any other is computed. */
type Neighborhoods<Width extends number, Height extends number> = (
  `${Width}x${Height}` extends keyof LevelNeighborhoods
    ? LevelNeighborhoods[`${Width}x${Height}`]
    : ComputedNeighborhoods<Width, Height>
) extends infer Found extends Table
  ? Found
  : never;

export type ComputedNeighborhoods<Width extends number, Height extends number> = ByAxes<
  ColumnNames<Width>,
  RowNames<Height>,
  Beside<ColumnNames<Width> | RowNames<Height>>
>;

/** For a column or a row: itself and those on each side, as far as the board has them. */
type Beside<Names extends string> = { [Name in Names]: Near<Name> & Names };

/**
 * For each cell, the entries that `Lookup` has for its column and its row, joined. A template joins every member of
 * one union to every member of the other, so three columns and three rows name all nine cells of a neighborhood.
 */
type ByAxes<
  Columns extends string,
  Rows extends string,
  Lookup extends Table,
  Column extends Table = ColumnOf<Columns, Rows>,
  Row extends Table = RowOf<Columns, Rows>,
> = { [Cell in `${Columns}${Rows}`]: `${Lookup[Column[Cell]]}${Lookup[Row[Cell]]}` };
