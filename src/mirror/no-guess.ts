/**
 * Moves mines until logic clears the board. This is part of the saved-game format (see docs/format.md), so it shares
 * no rule with the hints, which may get better.
 */
import {
  type Cells,
  cellAt,
  cellsOf,
  coordinates,
  type Grid,
  inOrder,
  neighborhood,
  neighborhoods,
  range,
  without,
} from "./grid.js";
import { nextWord, randomCells } from "./random.js";

const FUEL = 5000;
/** A pass costs this, and one more for each cell. */
const PASS_COST = 50;
const LIFT_COST = 10;

/** The mines of a board that needs no guess from `click`, or `undefined` when the fuel runs out. */
export function repair(grid: Grid, placed: Cells, click: string, firstWord: number): Cells | undefined {
  const cells = cellsOf(grid);
  const mines = new Set(placed);
  let word = firstWord;
  let fuel = FUEL;

  /** Puts a mine on a cell that is not `taken`, looking down and then right from a random cell, round the edges. */
  function drop(taken: Cells): boolean {
    const [x, y] = coordinates(randomCells(grid, word).next().value);
    const target = range(grid.height)
      .flatMap((down) => range(grid.width).map((across) => cellAt((x + across) % grid.width, (y + down) % grid.height)))
      .find((cell) => !taken.has(cell) && !mines.has(cell));
    if (target === undefined) return false;
    mines.add(target);
    word = nextWord(word);
    return true;
  }

  for (;;) {
    fuel -= cells.length + PASS_COST;
    if (fuel < 0) return undefined;
    const [open, known] = [new Set([click]), new Set<string>()];
    let owed = 0;

    deduce(grid, mines, open, known, [click]);
    while (open.size + mines.size < cells.length) {
      fuel -= LIFT_COST;
      if (fuel < 0) return undefined;
      const border = neighborhoods(grid, open);
      const [stuck] = inOrder([...mines].filter((mine) => border.has(mine) && !known.has(mine)));
      const isUnknown = (cell: string): boolean => !open.has(cell) && !known.has(cell);
      const [lifted = ""] = stuck
        ? [stuck]
        : inOrder([...known].filter((mine) => neighborhood(grid, mine).some(isUnknown)));
      mines.delete(lifted);
      known.delete(lifted);
      // A mine that stays among the unknown cells spoils no earlier deduction. Any other move needs a new pass.
      if (!stuck || !drop(border)) owed++;
      deduce(grid, mines, open, known, [lifted]);
    }

    if (owed === 0) return mines;
    for (; owed > 0; owed--) {
      if (!drop(neighborhoods(grid, [click, ...mines])) && !drop(neighborhoods(grid, [click]))) return undefined;
    }
  }
}

/** Grows `open` and `known` for as long as one number, or two that overlap, settle a cell. */
function deduce(grid: Grid, mines: Cells, open: Set<string>, known: Set<string>, changed: string[]): void {
  const unknown = (cell: string): string[] =>
    neighborhood(grid, cell).filter((near) => !open.has(near) && !known.has(near));
  const cluesNear = (cells: string[]): string[] => [...neighborhoods(grid, cells)].filter((cell) => open.has(cell));
  const isMine = (cell: string): boolean => mines.has(cell);
  const settles = (high: string[], low: string[]): boolean => high.every(isMine) && !low.some(isMine);

  const pending = new Set(cluesNear(changed));
  for (const clue of pending) {
    pending.delete(clue);
    const own = unknown(clue);
    for (const other of [[], ...cluesNear(own).map(unknown)]) {
      const [mine, theirs] = [without(own, other), without(other, own)];
      if (mine.length + theirs.length === 0 || !(settles(mine, theirs) || settles(theirs, mine))) continue;
      for (const cell of [...mine, ...theirs]) (isMine(cell) ? known : open).add(cell);
      for (const next of [clue, ...cluesNear([...mine, ...theirs])]) pending.add(next);
      break;
    }
  }
}
