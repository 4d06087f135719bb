/**
 * From a shape to its table of neighborhoods. The rules, the solver and the generator read only that table.
 *
 *     const around = (x, y) => stencil.flatMap((line, down) => marks(line).map((across) => cellAt(x + across, y + down)))
 *
 * A template joins every member of a union to what follows it, so one step names all the cells of a line.
 */
import type { ForEach } from "../core/idioms.js";
import type { Next, Previous } from "../core/steps.generated.js";
import type { Table } from "../core/table.js";
import type { CountDigit } from "../core/tally.js";
import type { AnyShape, OddNumeral } from "./shapes.js";
import type { Stencil, StencilWidth } from "./stencil.js";

/** For each cell, itself and its neighbors. On a knight's grid, a1 has `"a1" | "c2" | "b3"`. */
export type Neighborhoods<
  Shape extends AnyShape,
  Across extends AnyAxis,
  Down extends AnyAxis,
  ColumnByCell extends Table,
  RowByCell extends Table,
  Strips extends Table = StripsByRow<Shape["stencils"], Across, Down>,
> = { [Cell in `${Across["names"]}${Down["names"]}`]: CellsIn<Strips[RowByCell[Cell]], ColumnByCell[Cell]> };

interface AnyAxis {
  names: string;
  before: Table;
  after: Table;
}

/**
 * The columns or the rows of a board, and the steps between them. A step off the edge gives `never`, unless the board
 * wraps. So does any step from `never`, which is how a cell off the board drops out of a neighborhood.
 */
export interface Axis<Names extends string, First extends string, Last extends string, Wrap extends boolean> {
  names: Names;
  before: { [Name in Names]: Name extends First ? (Wrap extends true ? Last : never) : Previous[Name] };
  after: { [Name in Names]: Name extends Last ? (Wrap extends true ? First : never) : Next[Name] };
}

/** A stencil lies in the middle of five places along each axis. These are the columns or rows there, round `Name`. */
interface FiveAround<Along extends AnyAxis, Name extends string> {
  "1": Along["before"][Along["before"][Name]];
  "2": Along["before"][Name];
  "3": Name;
  "4": Along["after"][Name];
  "5": Along["after"][Along["after"][Name]];
}

type FivePlaces = "1" | "2" | "3" | "4" | "5";

/** The place at which a side of a stencil starts, by its length. */
interface FirstPlace {
  [length: string]: string;
  1: "3";
  3: "2";
  5: "1";
}

/** One line of a stencil, laid on a row of the board. For a cell's column, `columns` has those that the line marks. */
interface Strip<Columns extends Table = Table, Row extends string = string> {
  columns: Columns;
  row: Row;
}

type CellsIn<Each extends Strip, Column extends string> = Each extends ForEach
  ? `${Each["columns"][Column]}${Each["row"]}`
  : never;

/** For each row, the strips of a cell in it. */
type StripsByRow<ByParity extends AnyShape["stencils"], Across extends AnyAxis, Down extends AnyAxis> = {
  [Row in Down["names"]]: StripsOf<
    Row extends OddNumeral ? ByParity["odd"] : ByParity["even"],
    Across,
    FiveAround<Down, Row>
  >;
};

type StripsOf<
  Remaining extends Stencil,
  Across extends AnyAxis,
  RowAt extends Table,
  Place extends string = FirstPlace[`${Remaining["length"]}`],
  Found extends Strip = never,
> = Remaining extends readonly [infer Text extends string, ...infer Below extends Stencil]
  ? StripsOf<Below, Across, RowAt, Next[Place], Found | Strip<MarkedColumns<Across, MarkedPlaces<Text>>, RowAt[Place]>>
  : Found;

type MarkedColumns<Across extends AnyAxis, Places extends string> = {
  [Column in Across["names"]]: FiveAround<Across, Column>[Places & FivePlaces];
};

/** The places of a line that are not `.`: `"xo."` gives `"2" | "3"`. */
type MarkedPlaces<
  Text extends string,
  Place extends string = FirstPlace[CountDigit[StencilWidth<Text>]],
  Found extends string = never,
> = Text extends `${infer Character}${infer Rest}`
  ? MarkedPlaces<Rest, Next[Place], Character extends "." ? Found : Found | Place>
  : Found;
