/**
 * The shape of a board. A cell is its name, such as `"e5"`, and a set of cells is a union of names.
 *
 * That one choice makes the game cheap: membership is one `extends`, and looking a union up in a table looks up
 * every member at once.
 */
import type { Near, Span } from "../core/names.js";
import type { Cached, Table } from "../core/table.js";
import type { ColumnName, Third } from "./axes.generated.js";

/** The name of a cell, such as `"e5"`. A union of names is a set of cells, and `never` is the empty set. */
export type CellName = string;

export interface AnyGrid {
  width: number;
  height: number;
  lastColumn: string;
  lastRow: string;
  columns: string;
  rows: string;
  cells: string;
  columnOf: Table;
  rowOf: Table;
  /** For a cell: itself and its neighbors. */
  neighborhood: Table;
  /** For a cell: its place in a tiling by 3×3 squares. See `CountNearby`. */
  seat: Table;
}

/** An interface, because the compiler computes its members only when they are read, and then keeps them. */
export interface GridOf<Width extends number, Height extends number> {
  width: Width;
  height: Height;
  lastColumn: ColumnName[`${Width}`];
  lastRow: `${Height}`;
  columns: ColumnNames<Width>;
  rows: RowNames<Height>;
  cells: `${ColumnNames<Width>}${RowNames<Height>}`;
  columnOf: ColumnOf<ColumnNames<Width>, RowNames<Height>>;
  rowOf: RowOf<ColumnNames<Width>, RowNames<Height>>;
  neighborhood: Blocks<ColumnNames<Width>, RowNames<Height>>;
  seat: Seats<ColumnNames<Width>, RowNames<Height>>;
}

type ColumnNames<Width extends number> = Span<"a", ColumnName[`${Width}`]>;
type RowNames<Height extends number> = Span<"1", `${Height}`>;

// `as` files each column under all the cells in it, so no name is ever taken apart.
type ColumnOf<Across extends string, Down extends string> = Cached<{
  [Column in Across as `${Column}${Down}`]: Column;
}>;
type RowOf<Across extends string, Down extends string> = Cached<{ [Row in Down as `${Across}${Row}`]: Row }>;

/** A template over three columns and three rows names all nine cells. */
type Blocks<
  Across extends string,
  Down extends string,
  Column extends Table = ColumnOf<Across, Down>,
  Row extends Table = RowOf<Across, Down>,
  Beside extends Table = { [Name in Across | Down]: Near<Name> & (Across | Down) },
> = { [Cell in `${Across}${Down}`]: `${Beside[Column[Cell]]}${Beside[Row[Cell]]}` };

type Seats<
  Across extends string,
  Down extends string,
  Column extends Table = ColumnOf<Across, Down>,
  Row extends Table = RowOf<Across, Down>,
> = { [Cell in `${Across}${Down}`]: `${Third[Column[Cell]]}${Third[Row[Cell]]}` };
