/**
 * The logic that clears a no-guess board: one number, and two that overlap. This is part of the saved-game format (see
 * docs/saved-games.md), so it shares no rule with the hints, which may get better.
 */
import { type Cells, type Grid, neighborhood, neighborhoods, without } from "../game/grid.js";

/** How far logic has got. It grows in place. */
export interface Proof {
  /** The open cells, and the mines that logic has found. */
  readonly proved: Set<string>;
  /** What each round proved, latest last. */
  readonly rounds: string[][];
}

/** All that logic proves from the first click. */
export function proveFromClick(grid: Grid, mines: Cells, click: string): Proof {
  const proof: Proof = { proved: new Set([click]), rounds: [] };
  prove(grid, mines, proof, [click]);
  return proof;
}

/** Takes a proof as far as logic goes, after a change to the cells `start`. */
export function prove(grid: Grid, mines: Cells, { proved, rounds }: Proof, start: readonly string[]): void {
  const isMine = (cell: string): boolean => mines.has(cell);
  const unknownNear = (clue: string): string[] => neighborhood(grid, clue).filter((cell) => !proved.has(cell));
  const cluesNear = (cells: readonly string[]): string[] =>
    [...neighborhoods(grid, cells)].filter((cell) => proved.has(cell) && !isMine(cell));

  function bySingle(clue: string): string[] {
    const unknown = unknownNear(clue);
    return unknown.every(isMine) || !unknown.some(isMine) ? unknown : [];
  }

  function byPairs(clue: string): string[] {
    const unknown = unknownNear(clue);
    return cluesNear(unknown).flatMap((partner) => {
      const [ours, theirs] = [without(unknown, unknownNear(partner)), without(unknownNear(partner), unknown)];
      const fits = (ours.every(isMine) && !theirs.some(isMine)) || (theirs.every(isMine) && !ours.some(isMine));
      return fits ? [...ours, ...theirs] : [];
    });
  }

  const waiting = new Set<string>();
  for (let changed = start; changed.length > 0; ) {
    const clues = cluesNear(changed);
    for (const clue of clues) waiting.add(clue);
    let found = clues.flatMap(bySingle);
    if (found.length === 0) {
      found = [...waiting].flatMap(byPairs);
      waiting.clear();
    }
    for (const cell of found) proved.add(cell);
    changed = [...new Set(found)];
    if (changed.length > 0) rounds.push([...changed]);
  }
}
