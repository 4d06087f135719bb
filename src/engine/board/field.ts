/** A grid with its mines, and what follows from them. */
import type { Without } from "../core/names.js";
import type { Cached, Table, WithDefault } from "../core/table.js";
import type { CountDigit } from "../core/tally.js";
import type { CountSlots } from "./cells.js";
import type { AnyGrid, CellName } from "./grid.js";

export interface AnyField {
  grid: AnyGrid;
  mines: CellName;
  /** The mines and their neighbors. Every other cell is blank, and starts a flood. */
  nonBlank: CellName;
  /** For a cell that is not blank: the mines in its neighborhood. */
  minesNear: Table;
  /** For a safe cell: how many mines it touches, as a tally. */
  count: Table;
  safe: CellName;
  /** For a row: its safe cells. */
  safeIn: Table;
}

export interface FieldOf<Grid extends AnyGrid, Mines extends CellName> {
  grid: Grid;
  mines: Mines;
  nonBlank: Grid["neighborhood"][Mines];
  minesNear: MinesNear<Grid["neighborhood"], Mines>;
  count: CountsByCell<Grid["neighborhood"][Mines], MinesNear<Grid["neighborhood"], Mines>, Grid["slot"]>;
  safe: SafeIn<Grid, Mines>[Grid["rows"]];
  safeIn: SafeIn<Grid, Mines>;
}

/** A field whose mines are yet to be placed, or that nobody knows. It has the `Numbers` of the open cells, if any. */
export interface FieldWithoutMines<Grid extends AnyGrid, Numbers> {
  grid: Grid;
  mines: never;
  nonBlank: keyof Numbers & CellName;
  minesNear: Table;
  count: WithDefault<Numbers, "">;
  safe: Grid["cells"];
  safeIn: Table;
}

type SafeIn<Grid extends AnyGrid, Mines> = {
  [Row in Grid["rows"]]: Without<`${Grid["columns"]}${Row}`, `${Grid["columns"]}${Row}` & Mines>;
};

/**
 * Each mine names the cells of its neighborhood as keys. Where several mines name the same key, `Mine` in that key's
 * value is the union of them all. With mines on a1 and c1, it is `"a1" | "c1"` at the key b1.
 */
type MinesNear<Neighborhood extends Table, Mines extends CellName> = Cached<{
  [Mine in Mines as Neighborhood[Mine]]: Mine;
}>;

/** For each cell, how many mines it touches. */
type CountsByCell<NonBlank extends CellName, MinesByCell extends Table, Slot extends Table> = WithDefault<
  { [Cell in NonBlank]: CountSlots<Slot[MinesByCell[Cell]]> },
  ""
>;

/** The number that a safe cell shows, as a tally. */
export type MineCount<Field extends AnyField, Cell extends CellName> = Field["count"][Cell];

/** What is under a cell: `*` for a mine, and for a safe cell its number. */
export type Content<Field extends AnyField, Cell extends CellName> = Cell extends Field["mines"]
  ? "*"
  : CountDigit[MineCount<Field, Cell>];
