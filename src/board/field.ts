/** A grid with its mines, and what follows from them. */
import type { Settled, Table } from "../core/table.js";
import type { CountSeats } from "./cells.js";
import type { AnyGrid } from "./grid.js";

export interface AnyField {
  grid: AnyGrid;
  mines: string;
  /** The mines and their neighbors. Every other cell is blank, and starts a flood. */
  touched: string;
  /** The safe cells that touch a mine. */
  numbers: string;
  /** For one of those: how many mines it touches, as a tally. */
  count: Table;
  safe: string;
  /** For a row: its safe cells. */
  safeIn: Table;
}

export interface FieldOf<Grid extends AnyGrid, Mines extends string> {
  grid: Grid;
  mines: Mines;
  touched: Grid["block"][Mines];
  numbers: Grid["block"][Mines] & SafeIn<Grid, Mines>[Grid["rows"]];
  count: Counts<Grid["block"][Mines], SeatsAround<Grid["block"], Grid["seat"], Mines>>;
  safe: SafeIn<Grid, Mines>[Grid["rows"]];
  safeIn: SafeIn<Grid, Mines>;
}

type SafeIn<Grid extends AnyGrid, Mines> = { [Row in Grid["rows"]]: Exclude<`${Grid["columns"]}${Row}`, Mines> };

/** Each mine files its seat under all the cells of its block. Where several pick one key, the value is their union. */
type SeatsAround<Block extends Table, Seat extends Table, Mines extends string> = Settled<{
  [Mine in Mines as Block[Mine]]: Seat[Mine];
}>;

type Counts<Cells extends string, Seats extends Table> = { [Cell in Cells]: CountSeats<Seats[Cell]> };

/** The number that a safe cell shows, as a tally. */
export type MineCount<Field extends AnyField, Cell extends string> = Cell extends Field["touched"]
  ? Field["count"][Cell]
  : "";

/** `*` for a mine, and for a safe cell its number. */
export type Truth<Field extends AnyField, Cell extends string> = Cell extends Field["mines"]
  ? "*"
  : CountDigit[MineCount<Field, Cell>];

/** The digit for a tally of mines round one cell. */
export interface CountDigit {
  [tally: string]: string;
  "": "0";
  "*": "1";
  "**": "2";
  "***": "3";
  "****": "4";
  "*****": "5";
  "******": "6";
  "*******": "7";
  "********": "8";
}
