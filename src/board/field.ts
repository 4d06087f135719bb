/** A grid with its mines, and what follows from them. */
import type { Settled, Table } from "../core/table.js";
import type { CountInBlock } from "./cells.js";
import type { AnyGrid } from "./grid.js";

export interface AnyField {
  grid: AnyGrid;
  mines: string;
  /** The mines and their neighbors. Every other cell is blank, and starts a flood. */
  touched: string;
  /** For a touched cell: the mines in its block. */
  minesAround: Table;
  safe: string;
  /** For a row: its safe cells. */
  safeIn: Table;
}

export interface FieldOf<Grid extends AnyGrid, Mines extends string> {
  grid: Grid;
  mines: Mines;
  touched: Grid["block"][Mines];
  // Each mine files itself under all the cells of its block. Where several pick one key, the value is their union.
  minesAround: Settled<{ [Mine in Mines as Grid["block"][Mine]]: Mine }>;
  safe: SafeIn<Grid, Mines>[Grid["rows"]];
  safeIn: SafeIn<Grid, Mines>;
}

type SafeIn<Grid extends AnyGrid, Mines> = { [Row in Grid["rows"]]: Exclude<`${Grid["columns"]}${Row}`, Mines> };

/** The number that a safe cell shows, as a tally. */
export type MineCount<Field extends AnyField, Cell extends string> = Cell extends Field["touched"]
  ? CountInBlock<Field["grid"], Field["minesAround"][Cell]>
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
