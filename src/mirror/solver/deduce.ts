/** Reasoning from one number, and from two that overlap. */
import { cellsOf, coordinates, inOrder, neighborhood, neighborhoods, without } from "../game/grid.js";
import { BUDGETS } from "./budgets.js";
import type { Sight } from "./sight.js";

/** What the solver has proved so far, and what it has yet to look at. `learn` changes it in place. */
export interface Knowledge {
  /** The open cells, and any hidden ones that it has proved safe. */
  readonly safe: Set<string>;
  readonly mines: Set<string>;
  toTryAlone: readonly string[];
  toTryInPairs: readonly string[];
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

export const hiddenIn = ({ grid, open }: Sight): string[] => cellsOf(grid).filter((cell) => !open.has(cell));

const openBeside = ({ grid, open }: Sight, cells: Iterable<string>): string[] =>
  [...neighborhoods(grid, cells)].filter((cell) => open.has(cell));

export const openBesideHidden = (seen: Sight): string[] => openBeside(seen, hiddenIn(seen));

export const atFirstSight = (seen: Sight, numbers = openBesideHidden(seen)): Knowledge => ({
  safe: new Set(seen.open),
  mines: new Set(),
  toTryAlone: numbers,
  toTryInPairs: [],
});

/** The clues on those of `cells` that are open and still have an unknown neighbor. */
function cluesAt({ grid, open, numberAt }: Sight, { safe, mines }: Knowledge, cells: Iterable<string>): Clue[] {
  const clues: Clue[] = [];
  for (const cell of cells) {
    if (!open.has(cell)) continue;
    const around = neighborhood(grid, cell);
    const unknown = around.filter((near) => !safe.has(near) && !mines.has(near));
    if (unknown.length === 0) continue;
    const need = Math.max(numberAt(cell) - around.filter((near) => mines.has(near)).length, 0);
    clues.push({ cell, unknown, need });
  }
  return clues;
}

export const cluesAround = (seen: Sight, known: Knowledge, cells: Iterable<string>): Clue[] =>
  cluesAt(seen, known, neighborhoods(seen.grid, cells));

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
export function deduceRound(seen: Sight, known: Knowledge): Finding[] {
  if (known.toTryAlone.length > 0) return cluesAt(seen, known, known.toTryAlone).flatMap(fromSingle);
  return cluesAt(seen, known, new Set(known.toTryInPairs)).flatMap((one) =>
    cluesAround(seen, known, one.unknown).flatMap((other) => [...fromPair(one, other), ...fromPair(other, one)]),
  );
}

/** Adds some proved cells to what is `known`. The numbers round them are worth another look. */
export function learn(seen: Sight, known: Knowledge, found: readonly Pick<Finding, "safe" | "mines">[]): void {
  const proved = new Set<string>();
  for (const finding of found)
    for (const kind of ["safe", "mines"] as const)
      for (const cell of finding[kind]) {
        known[kind].add(cell);
        proved.add(cell);
      }
  known.toTryInPairs = known.toTryAlone.length > 0 ? known.toTryInPairs.concat(known.toTryAlone) : [];
  known.toTryAlone = openBeside(seen, proved);
}

/** What the numbers prove alone and in pairs, with no cell opened. */
export function deduce(seen: Sight, known = atFirstSight(seen), rounds: number = BUDGETS.rounds): Knowledge {
  for (let round = 0; round < rounds && !isStuck(known); round++) learn(seen, known, deduceRound(seen, known));
  return known;
}

/** Some of that, for much less work: it starts from the numbers within two steps of `cell`. */
export const deduceNear = (seen: Sight, cell: string): Knowledge =>
  deduce(seen, atFirstSight(seen, openBeside(seen, neighborhood(seen.grid, cell))), BUDGETS.nearRounds);

/** Whole rows of `cells` from the top, until they hold as many as the budget. */
export function topRows(cells: string[]): string[] {
  const last = inOrder(cells)[BUDGETS.clues - 1];
  return last ? cells.filter((cell) => coordinates(cell)[1] <= coordinates(last)[1]) : cells;
}

const areFew = (numbers: string[]): boolean => topRows(numbers).length === numbers.length;

/** Whether the numbers are few enough to reason from them all. Those that one round settles do not count. */
export function hasFewClues(seen: Sight): boolean {
  if (areFew(openBesideHidden(seen))) return true;
  const { mines } = deduce(seen, atFirstSight(seen), 1);
  return areFew(
    openBeside(
      seen,
      hiddenIn(seen).filter((cell) => !mines.has(cell)),
    ),
  );
}
