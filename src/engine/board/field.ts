/** A grid with its mines, and what follows from them. */
import type { Cached, Table } from "../core/table.js";
import type { CountSeats } from "./cells.js";
import type { AnyGrid } from "./grid.js";

export interface AnyField {
  grid: AnyGrid;
  mines: string;
  /** The mines and their neighbors. Every other cell is blank, and starts a flood. */
  nonBlank: string;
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
  nonBlank: Grid["neighborhood"][Mines];
  numbers: Grid["neighborhood"][Mines] & SafeIn<Grid, Mines>[Grid["rows"]];
  count: Counts<Grid["neighborhood"][Mines], SeatsAround<Grid["neighborhood"], Grid["seat"], Mines>>;
  safe: SafeIn<Grid, Mines>[Grid["rows"]];
  safeIn: SafeIn<Grid, Mines>;
}

type SafeIn<Grid extends AnyGrid, Mines> = { [Row in Grid["rows"]]: Exclude<`${Grid["columns"]}${Row}`, Mines> };

/** Each mine files its seat under all the cells of its block. Where several pick one key, the value is their union. */
type SeatsAround<Block extends Table, Seat extends Table, Mines extends string> = Cached<{
  [Mine in Mines as Block[Mine]]: Seat[Mine];
}>;

type Counts<Cells extends string, Seats extends Table> = { [Cell in Cells]: CountSeats<Seats[Cell]> };

/** The number that a safe cell shows, as a tally. */
export type MineCount<Field extends AnyField, Cell extends string> = Cell extends Field["nonBlank"]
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
