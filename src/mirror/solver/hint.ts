/** Finds one safe cell by the simplest reasoning that proves any, and says why. */

import { coordinates, type Field, inOrder, mineCount, neighborhood, neighborhoods } from "../game/grid.js";
import { LIMITS } from "../game/limits.js";
import * as say from "../game/messages.js";
import { type Game, status } from "../game/state.js";
import { atFirstSight, deduceRound, type Finding, isStuck, type Knowledge, learn, openBesideHidden } from "./deduce.js";
import { search } from "./search.js";
import { unsolvedOf } from "./walk.js";

export interface Advice {
  readonly cell: string | undefined;
  readonly reason: string;
}

export const isOver = (game: Game): boolean => !["ready", "playing"].includes(status(game));

/** Whether the next reveal is the one that places the mines, and so is safe anywhere. */
export const awaitsMines = (game: Game): boolean => status(game) === "ready" && game.placement !== undefined;

/** A hidden cell that is provably safe, and why; or `cell: undefined`, and why not. */
export function hint(game: Game): Advice {
  if (isOver(game)) return { cell: undefined, reason: say.over(game.status) };
  if (awaitsMines(game)) return { cell: "a1", reason: say.firstReveal };

  const earlier: Finding[] = [];
  let known = atFirstSight(game.open, limitClues(game));
  for (let round = 0; round < LIMITS.rounds; round++) {
    if (isStuck(known)) {
      if (hasFewClues(game)) return fromSearch(game, known);
      break;
    }
    const found = deduceRound(game.field, known);
    const [cell] = inOrder(found.flatMap((finding) => finding.safe));
    if (cell) return { cell, reason: explain(game, firstProof(found, cell), earlier) };
    earlier.push(...found);
    known = learn(game.field.grid, known, found);
  }
  return { cell: undefined, reason: say.gaveUp };
}

/** The numbers that touch a hidden cell: whole rows from the top, until they are past the limit. */
function limitClues({ field, open }: Game): string[] {
  const clues = inOrder(openBesideHidden(field.grid, open));
  const last = clues[LIMITS.clues - 1];
  return last ? clues.filter((cell) => coordinates(cell)[1] <= coordinates(last)[1]) : clues;
}

export const hasFewClues = (game: Game): boolean =>
  limitClues(game).length === openBesideHidden(game.field.grid, game.open).length;

function fromSearch(game: Game, known: Knowledge): Advice {
  const { safe, by } = search(unsolvedOf(game.field, known, game.mines));
  const [cell] = inOrder(safe);
  if (!cell) return { cell, reason: by === "gave up" ? say.gaveUp : say.onlyGuess };
  return { cell, reason: by === "total" ? say.fitsTotal(game.mines) : say.fitsNumbers };
}

/** Of the findings that prove `cell`, it takes the first clue in reading order, and then the first partner. */
function firstProof(found: readonly Finding[], cell: string): Finding {
  const proofs = found.filter(({ safe, mines }) => safe.includes(cell) || mines.includes(cell));
  const [clue] = inOrder(proofs.map((proof) => proof.clue));
  const byFirst = proofs.filter((proof) => proof.clue === clue);
  const [partner] = inOrder(byFirst.flatMap((proof) => proof.partner ?? []));
  return byFirst.reduce((first, proof) => (proof.partner === partner ? proof : first));
}

/** Why a cell is safe; and in a bracket, why the unflagged mines that this leans on are mines. */
function explain({ field, flags }: Game, proof: Finding, earlier: readonly Finding[]): string {
  const mines = earlier.flatMap((finding) => finding.mines);
  const around = neighborhoods(field.grid, [proof.clue, proof.partner ?? proof.clue]);

  const unflagged = inOrder(mines.filter((mine) => around.has(mine) && !flags.has(mine)));
  return whySafe(field, proof, mines) + whyMines(field, earlier, unflagged);
}

function whySafe(field: Field, { clue, partner }: Finding, mines: readonly string[]): string {
  if (partner) return say.shares(mineCount(field, clue), clue, mineCount(field, partner), partner);
  const touched = neighborhood(field.grid, clue).filter((cell) => mines.includes(cell));
  return touched.length > 0 ? say.touchesAll(clue, touched) : say.touchesNone(clue);
}

/** One finding is spelt out. Of several it names only the numbers. */
function whyMines(field: Field, found: readonly Finding[], mines: string[]): string {
  const [proof, ...others] = new Set(mines.map((mine) => firstProof(found, mine)));
  if (!proof) return "";
  if (others.length > 0)
    return ` (${say.provedBy(inOrder([proof, ...others].flatMap(({ clue, partner }) => [clue, partner ?? clue])))})`;
  const { clue, partner } = proof;
  return partner
    ? ` (${say.cannotShare(mines, mineCount(field, partner), partner, clue)})`
    : ` (${say.hasNoOtherRoom(mines, mineCount(field, clue), clue)})`;
}
