/** Moves mines until logic clears the board. This is part of the saved-game format: see docs/saved-games.md. */
import {
  areaOf,
  type Cells,
  cellAt,
  cellsOf,
  coordinates,
  type Grid,
  neighborhood,
  neighborhoods,
} from "../game/grid.js";
import { LIMITS } from "../game/limits.js";
import { type Proof, prove, proveFromClick } from "./no-guess-rules.js";
import { nextWord, randomCells } from "./random.js";

/** The mines as they stand, and the word that the next random choice comes from. A repair changes it in place. */
interface Draft {
  readonly mines: Set<string>;
  word: number;
}

/** The mines of a board that needs no guess from `click`, or `undefined` if none was found. */
export const repair = (grid: Grid, mines: Cells, click: string, word: number): Cells | undefined =>
  repairInPasses(grid, { mines: new Set(mines), word }, click) ??
  repairBySwaps(grid, { mines: new Set(mines), word }, click);

/** Plays the board again and again, until a pass ends with no mine owed. */
function repairInPasses(grid: Grid, board: Draft, click: string): Cells | undefined {
  for (let budget: number = LIMITS.passBudget; ; ) {
    budget -= areaOf(grid) + LIMITS.passCost;
    if (budget < 0) return undefined;

    const proof = proveFromClick(grid, board.mines, click);
    let owed = 0;
    while (!isCleared(grid, board, proof)) {
      budget -= LIMITS.liftCost;
      if (budget < 0) return undefined;
      owed += lift(grid, board, proof);
    }

    if (owed === 0) return board.mines;
    if (!payBack(grid, board, click, owed)) return undefined;
  }
}

/** Lifts one mine, and lets logic go on. Gives how many mines that leaves owed: 0 or 1. */
function lift(grid: Grid, board: Draft, proof: Proof): number {
  const { from = firstWall(grid, proof), to } = shiftOutOfSight(grid, board, proof);
  board.mines.delete(from);
  proof.proved.delete(from);
  if (to) putMine(board, to);
  prove(grid, board.mines, proof, [from]);
  return to ? 0 : 1;
}

/** Where no clue touches an unknown cell, proved mines have walled those cells in. This is the first such mine. */
const firstWall = (grid: Grid, { proved }: Proof): string =>
  cellsOf(grid).find((cell) => proved.has(cell) && neighborhood(grid, cell).some((near) => !proved.has(near))) ?? "";

/** Puts the owed mines back, each where it touches no other if it can. Gives whether there was room. */
function payBack(grid: Grid, board: Draft, click: string, owed: number): boolean {
  for (let paid = 0; paid < owed; paid++) {
    const crowded = neighborhoods(grid, [click, ...board.mines]);
    const to =
      pickCell(grid, board.word, (cell) => !crowded.has(cell)) ??
      pickCell(grid, board.word, (cell) => mayTakeMine(grid, board, click, cell));
    if (!to) return false;
    putMine(board, to);
  }
  return true;
}

/** Plays the board once, and backs up a few rounds wherever a mine cannot move out of sight. */
function repairBySwaps(grid: Grid, board: Draft, click: string): Cells | undefined {
  if (areaOf(grid) > LIMITS.noGuessBoard) return undefined;
  let budget: number = LIMITS.swapBudget;

  const proof = proveFromClick(grid, board.mines, click);
  while (!isCleared(grid, board, proof)) {
    budget -= LIMITS.liftCost + Math.floor(areaOf(grid) / LIMITS.cellsPerStepCost);
    if (budget < 0) return undefined;

    const { from, to } = shiftOutOfSight(grid, board, proof);
    if (from && to) {
      moveMine(board, from, to);
      prove(grid, board.mines, proof, [from]);
    } else {
      const undone = backUp(grid, board, proof, click);
      if (!undone) return undefined;
      budget -= undone.length;
    }
  }
  return board.mines;
}

/**
 * Takes back some rounds, moves one of their mines to a safe cell that logic did not reach, and lets logic go on. Gives
 * the cells that it took back, or `undefined` if the mine would have nowhere to go.
 */
function backUp(grid: Grid, board: Draft, proof: Proof, click: string): string[] | undefined {
  const to = pickCell(grid, board.word, (cell) => !proof.proved.has(cell) && mayTakeMine(grid, board, click, cell));
  if (!to) return undefined;

  const firstHexDigit = board.word >>> 28;
  const undone = takeBack(proof, board.mines, firstHexDigit + 1);
  const undoneMines = undone.filter((cell) => board.mines.has(cell));
  const movable = undoneMines.length > 0 ? new Set(undoneMines) : board.mines;

  board.word = nextWord(board.word);
  moveMine(board, pickCell(grid, board.word, (cell) => movable.has(cell)) ?? "", to);
  prove(grid, board.mines, proof, [...undone, to]);
  return undone;
}

/** Takes back the latest `count` rounds, and more until they hold a mine, or as many as there are. Gives their cells. */
function takeBack({ proved, rounds }: Proof, mines: Cells, count: number): string[] {
  const undone = rounds.splice(-count).flat();
  while (rounds.length > 0 && !undone.some((cell) => mines.has(cell))) undone.push(...rounds.splice(-1).flat());
  for (const cell of undone) proved.delete(cell);
  return undone;
}

const isCleared = (grid: Grid, { mines }: Draft, { proved }: Proof): boolean =>
  cellsOf(grid).every((cell) => proved.has(cell) || mines.has(cell));

const mayTakeMine = (grid: Grid, { mines }: Draft, click: string, cell: string): boolean =>
  !mines.has(cell) && !neighborhood(grid, click).includes(cell);

/** From the first unknown mine that a clue touches, to a cell that no clue touches. Either may be missing. */
function shiftOutOfSight(
  grid: Grid,
  { mines, word }: Draft,
  { proved }: Proof,
): Record<"from" | "to", string | undefined> {
  const isSeen = (cell: string): boolean =>
    neighborhood(grid, cell).some((near) => proved.has(near) && !mines.has(near));
  const from = cellsOf(grid).find((cell) => mines.has(cell) && !proved.has(cell) && isSeen(cell));
  return { from, to: from && pickCell(grid, word, (cell) => !mines.has(cell) && !isSeen(cell)) };
}

/** The word picked `cell`, and is used up. */
function putMine(board: Draft, cell: string): void {
  board.mines.add(cell);
  board.word = nextWord(board.word);
}

function moveMine(board: Draft, from: string, to: string): void {
  board.mines.delete(from);
  putMine(board, to);
}

/** A cell that passes `test`, looking down and then right from a random cell, round the edges. */
function pickCell(grid: Grid, word: number, test: (cell: string) => boolean): string | undefined {
  const [x, y] = coordinates(randomCells(grid, word).next().value);
  for (let down = 0; down < grid.height; down++) {
    for (let across = 0; across < grid.width; across++) {
      const cell = cellAt((x + across) % grid.width, (y + down) % grid.height);
      if (test(cell)) return cell;
    }
  }
  return undefined;
}
