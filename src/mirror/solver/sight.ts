/** What a player sees, which is all that the solver is given. */
import { type Cells, type Grid, mineCount } from "../game/grid.js";
import type { Game } from "../game/state.js";

export interface Sight {
  readonly grid: Grid;
  readonly open: Cells;
  /** The number on an open cell, and `NaN` for a hidden one. */
  readonly numberAt: (cell: string) => number;
  readonly flags: Cells;
  /** How many mines there are. */
  readonly total: number;
}

export const sightOf = ({ field, open, flags, mines }: Game): Sight => ({
  grid: field.grid,
  open,
  numberAt: (cell) => (open.has(cell) ? mineCount(field, cell) : Number.NaN),
  flags,
  total: mines,
});
