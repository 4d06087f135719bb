/** Reasoning from one number, and from two that overlap. It reads the field only for the numbers on open cells. */
import { type Cells, type Field, type Grid, mineCount, neighborhood, neighborhoods, without } from "../game/grid.js";
import { LIMITS } from "../game/limits.js";

type SafeCells = "open them" | "leave them hidden";

/** What the solver has proved so far, and what it has yet to look at. */
export interface Knowledge {
  /** The cells whose numbers it may read. */
  readonly open: Cells;
  /** The open cells, and any hidden ones that it has proved safe. */
  readonly safe: Cells;
  readonly mines: Cells;
  readonly toTryAlone: readonly string[];
  readonly toTryInPairs: readonly string[];
}

/** What the number on `cell` says: exactly `need` of the cells in `unknown` are mines. */
export interface Clue {
  readonly cell: string;
  readonly unknown: readonly string[];
  readonly need: number;
}

export interface Finding {
  readonly safe: readonly string[];
  readonly mines: readonly string[];
  readonly clue: string;
  readonly partner?: string;
}

export const atFirstSight = (open: Cells, numbers: readonly string[]): Knowledge => ({
  open,
  safe: open,
  mines: new Set(),
  toTryAlone: numbers,
  toTryInPairs: [],
});

/** The open cells that touch a hidden one. */
export const openBesideHidden = (grid: Grid, open: Cells): string[] =>
  [...open].filter((cell) => neighborhood(grid, cell).some((near) => !open.has(near)));

/** The clues on those of `cells` that are open and still have an unknown neighbor. */
export function cluesAt(field: Field, { open, safe, mines }: Knowledge, cells: Iterable<string>): Clue[] {
  const clues: Clue[] = [];
  for (const cell of cells) {
    if (!open.has(cell)) continue;
    const around = neighborhood(field.grid, cell).filter((near) => !safe.has(near) || mines.has(near));
    const unknown = around.filter((near) => !mines.has(near));
    const need = unknown.length && Math.max(mineCount(field, cell) - (around.length - unknown.length), 0);
    if (unknown.length > 0) clues.push({ cell, unknown, need });
  }
  return clues;
}

export const cluesAround = (field: Field, known: Knowledge, cells: Iterable<string>): Clue[] =>
  cluesAt(field, known, neighborhoods(field.grid, cells));

function fromSingle({ cell, unknown, need }: Clue): Finding[] {
  if (need === 0) return [{ safe: unknown, mines: [], clue: cell }];
  return need === unknown.length ? [{ safe: [], mines: unknown, clue: cell }] : [];
}

/** If `high` needs a mine on every cell that `low` cannot see, then the shared cells hold all the mines of `low`. */
function fromPair(high: Clue, low: Clue): Finding[] {
  const mines = without(high.unknown, low.unknown);
  if (high.cell === low.cell || high.need !== low.need + mines.length) return [];
  return [{ safe: without(low.unknown, high.unknown), mines, clue: low.cell, partner: high.cell }];
}

export const isStuck = (known: Knowledge): boolean => known.toTryAlone.length + known.toTryInPairs.length === 0;

/** The findings of one round: from single numbers while there are any to try, and otherwise from pairs. */
export function deduceRound(field: Field, known: Knowledge): Finding[] {
  if (known.toTryAlone.length > 0) return cluesAt(field, known, known.toTryAlone).flatMap(fromSingle);
  return cluesAt(field, known, new Set(known.toTryInPairs)).flatMap((one) =>
    cluesAround(field, known, one.unknown).flatMap((other) => [...fromPair(one, other), ...fromPair(other, one)]),
  );
}

function union(cells: Cells, more: readonly string[]): Cells {
  if (more.length === 0) return cells;
  const all = new Set(cells);
  for (const cell of more) all.add(cell);
  return all;
}

/** What is known once some cells are proved. The numbers round them are worth another look. */
export function learn(
  grid: Grid,
  known: Knowledge,
  found: readonly Pick<Finding, "safe" | "mines">[],
  then: SafeCells = "open them",
): Knowledge {
  const [newSafe, newMines] = [found.flatMap((each) => each.safe), found.flatMap((each) => each.mines)];
  const safe = union(known.safe, newSafe);
  const open = then === "open them" ? safe : known.open;
  return {
    open,
    safe,
    mines: union(known.mines, newMines),
    toTryAlone: [...neighborhoods(grid, new Set([...newSafe, ...newMines]))].filter((cell) => open.has(cell)),
    toTryInPairs: known.toTryAlone.length > 0 ? [...known.toTryInPairs, ...known.toTryAlone] : [],
  };
}

/** What is known after a burst of rounds. */
export function deduce(field: Field, start: Knowledge, then: SafeCells): Knowledge {
  let known = start;
  for (let round = 0; round < LIMITS.rounds && !isStuck(known); round++)
    known = learn(field.grid, known, deduceRound(field, known), then);
  return known;
}

/** What the numbers prove alone and in pairs, with no cell opened. */
export const deduceAll = (field: Field, open: Cells): Knowledge =>
  deduce(field, atFirstSight(open, openBesideHidden(field.grid, open)), "leave them hidden");
