/**
 * The cells of a board, and who neighbors whom. A cell is its name, such as `"e5"`, and a set of cells is a union of
 * names.
 *
 * That one choice makes the game cheap: membership is one `extends`, and looking a union up in a table looks up
 * every member at once.
 */
import type { Near, Span } from "../core/names.js";
import type { Cached, Table } from "../core/table.js";
import type { Product, Tally } from "../core/tally.js";
import type { ColumnName, Fifth, Third } from "./axes.generated.js";
import type { LevelNeighborhoods } from "./neighborhoods.generated.js";
import type { Axis, Neighborhoods } from "./neighbors.js";
import type { LevelColumns, LevelRows, LevelSlots } from "./places.generated.js";
import type { AnyShape, PlainShape } from "./shapes.js";

/** The name of a cell, such as `"e5"`. A union of names is a set of cells, and `never` is the empty set. */
export type CellName = string;

/** What a grid can look up for a cell. */
interface Tables {
  /** For `"e5"`: `"e"`, and `"5"`. */
  columnOf: Table;
  rowOf: Table;
  /** For a cell: itself and its neighbors. For `"a1"`: `"a1" | "b1" | "a2" | "b2"`. */
  neighborhood: Table;
  /** For a cell: two digits that no other cell has in any neighborhood with it. See `CountNearby`. */
  slot: Table;
}

export interface AnyGrid extends Tables {
  width: number;
  height: number;
  /** For drawing. All else knows a grid only by its tables. */
  shape: AnyShape;
  /** The number of cells. */
  area: Tally;
  lastColumn: string;
  lastRow: string;
  /** Every column's letters, and every row's number. */
  columns: string;
  rows: string;
  cells: CellName;
}

/** An interface, because the compiler computes its members only when they are read, and then keeps them. */
export interface GridOf<Width extends number, Height extends number, Shape extends AnyShape = PlainShape> {
  width: Width;
  height: Height;
  shape: Shape;
  area: Product<Width, Height>;
  lastColumn: ColumnName[`${Width}`];
  lastRow: `${Height}`;
  columns: ColumnNames<Width>;
  rows: RowNames<Height>;
  cells: `${ColumnNames<Width>}${RowNames<Height>}`;
  columnOf: TablesOf<Width, Height, Shape>["columnOf"];
  rowOf: TablesOf<Width, Height, Shape>["rowOf"];
  neighborhood: TablesOf<Width, Height, Shape>["neighborhood"];
  slot: TablesOf<Width, Height, Shape>["slot"];
}

/** The plain levels have their tables written out, which saves Expert 7,000 instantiations. Others are computed. */
type TablesOf<Width extends number, Height extends number, Shape extends AnyShape> = (
  Shape["label"] extends ""
    ? `${Width}x${Height}` extends keyof LevelNeighborhoods
      ? LevelTables<LevelNeighborhoods[`${Width}x${Height}`]>
      : ComputedTables<ColumnNames<Width>, RowNames<Height>>
    : ShapedTables<GridOf<Width, Height, PlainShape>, Shape>
) extends infer Found extends Tables
  ? Found
  : never;

interface LevelTables<Written> {
  columnOf: LevelColumns;
  rowOf: LevelRows;
  neighborhood: Written;
  slot: LevelSlots;
}

/** A plain slot is the column and the row, each modulo 3: `"22"` for e5. */
export interface ComputedTables<ColumnSet extends string, RowSet extends string> {
  columnOf: ColumnOf<ColumnSet, RowSet>;
  rowOf: RowOf<ColumnSet, RowSet>;
  neighborhood: ByAxes<ColumnSet, RowSet, Beside<ColumnSet | RowSet>>;
  slot: ByAxes<ColumnSet, RowSet, Third>;
}

/** The cells of the `Plain` grid, with other neighbors. Those may lie five apart or over an edge: hence `Fifth`. */
interface ShapedTables<Plain extends AnyGrid, Shape extends AnyShape> {
  columnOf: Plain["columnOf"];
  rowOf: Plain["rowOf"];
  neighborhood: Neighborhoods<
    Shape,
    Axis<Plain["columns"], "a", Plain["lastColumn"], Shape["wrap"]>,
    Axis<Plain["rows"], "1", Plain["lastRow"], Shape["wrap"]>,
    Plain["columnOf"],
    Plain["rowOf"]
  >;
  slot: ByAxes<Plain["columns"], Plain["rows"], Fifth, Plain["columnOf"], Plain["rowOf"]>;
}

type ColumnNames<Width extends number> = Span<"a", ColumnName[`${Width}`]>;
type RowNames<Height extends number> = Span<"1", `${Height}`>;

// After `as` stands a union of keys, and each gets the same value: all the cells of column e get "e".
type ColumnOf<ColumnSet extends string, RowSet extends string> = Cached<{
  [Column in ColumnSet as `${Column}${RowSet}`]: Column;
}>;
type RowOf<ColumnSet extends string, RowSet extends string> = Cached<{ [Row in RowSet as `${ColumnSet}${Row}`]: Row }>;

/** For a column or a row: itself and those on each side, as far as the board has them. */
type Beside<Names extends string> = { [Name in Names]: Near<Name> & Names };

/**
 * For each cell, the entries that `Lookup` has for its column and its row, joined. A template joins every member of
 * one union to every member of the other, so three columns and three rows name all nine cells of a neighborhood.
 */
type ByAxes<
  ColumnSet extends string,
  RowSet extends string,
  Lookup extends Table,
  Column extends Table = ColumnOf<ColumnSet, RowSet>,
  Row extends Table = RowOf<ColumnSet, RowSet>,
> = { [Cell in `${ColumnSet}${RowSet}`]: `${Lookup[Column[Cell]]}${Lookup[Row[Cell]]}` };
