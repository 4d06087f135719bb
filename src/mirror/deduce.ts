/** Reasoning from one number, and from two that overlap. It reads the field only for the numbers on open cells. */
import { type Cells, type Field, inOrder, mineCount, neighborhood, neighborhoods, without } from "./grid.js";

/** What the solver knows, and which open cells it has yet to look at: `fresh` alone, and `stale` in pairs. */
export interface Notes {
  readonly open: Cells;
  readonly mines: Cells;
  readonly fresh: readonly string[];
  readonly stale: readonly string[];
}

/** An open cell: exactly `need` of the cells in `unknown` are mines. */
export interface Clue {
  readonly cell: string;
  readonly unknown: string[];
  readonly need: number;
}

export interface Finding {
  readonly safe: string[];
  readonly mines: string[];
  readonly clue: string;
  readonly partner?: string;
}

/** The clues on those of `cells` that are open and still have an unknown neighbor. */
export function clues(field: Field, { open, mines }: Notes, cells: Iterable<string>): Clue[] {
  return inOrder(cells).flatMap((cell) => {
    const hidden = open.has(cell) ? neighborhood(field.grid, cell).filter((near) => !open.has(near)) : [];
    const unknown = hidden.filter((near) => !mines.has(near));
    return unknown.length > 0
      ? [{ cell, unknown, need: mineCount(field, cell) - (hidden.length - unknown.length) }]
      : [];
  });
}

function single({ cell, unknown, need }: Clue): Finding[] {
  if (need === 0) return [{ safe: unknown, mines: [], clue: cell }];
  return need === unknown.length ? [{ safe: [], mines: unknown, clue: cell }] : [];
}

/** If `high` needs a mine on every cell that `low` cannot see, then the shared cells hold all the mines of `low`. */
function pair(high: Clue, low: Clue): Finding[] {
  const [mines, safe] = [without(high.unknown, low.unknown), without(low.unknown, high.unknown)];
  return high.need === low.need + mines.length ? [{ safe, mines, clue: low.cell, partner: high.cell }] : [];
}

export const isStuck = ({ fresh, stale }: Notes): boolean => fresh.length + stale.length === 0;

/** One round: single numbers while there are fresh ones, and pairs otherwise. */
export function look(field: Field, notes: Notes): Finding[] {
  if (notes.fresh.length > 0) return clues(field, notes, notes.fresh).flatMap(single);
  return clues(field, notes, notes.stale).flatMap((one) =>
    clues(field, notes, neighborhoods(field.grid, one.unknown)).flatMap((other) => [
      ...pair(one, other),
      ...pair(other, one),
    ]),
  );
}

/** The notes after a round, with its safe cells open. */
export function learn({ grid }: Field, notes: Notes, found: readonly Pick<Finding, "safe" | "mines">[]): Notes {
  const [safe, mines] = [found.flatMap((finding) => finding.safe), found.flatMap((finding) => finding.mines)];
  const open = new Set([...notes.open, ...safe]);
  return {
    open,
    mines: new Set([...notes.mines, ...mines]),
    fresh: [...neighborhoods(grid, [...safe, ...mines])].filter((cell) => open.has(cell)),
    stale: notes.fresh.length > 0 ? [...notes.stale, ...notes.fresh] : [],
  };
}
