/** One move on a game: checks that it may be made, asks the rules what it does, and records that. */

import { repair } from "../generate/no-guess.js";
import { drawMines, mixSeed, stir } from "../generate/random.js";
import type { Cells } from "./grid.js";
import { isRefusal, type Refusal, refuse } from "./input.js";
import { LIMITS } from "./limits.js";
import * as say from "./messages.js";
import type { Move } from "./notation.js";
import { chordStart, flood, outcome, settledMines, toggleFlag } from "./rules.js";
import { type Game, type Placement, stop } from "./state.js";

/** `game` after the move that `text` was read as. */
export function turn(game: Game, move: Move | Refusal, text: string): Game {
  const number = game.moveCount + 1;
  const next = applyMove(game, move);
  if ("field" in next) return { ...next, moveCount: number };
  return stop(game, say.badMove(number, text, next.problem), { move: number, why: next.problem });
}

function applyMove(game: Game, move: Move | Refusal): Game | Refusal {
  const { field, open, flags, status } = game;
  if (status === "won" || status === "lost") return refuse(say.afterEnd(status));
  if (game.moveCount >= LIMITS.moves) return refuse(say.tooManyMoves);
  if (isRefusal(move)) return move;

  const { verb, cell } = move;
  if (verb === "flag") return { ...game, flags: toggleFlag(cell, open, flags) };
  if (field.counts) return refuse(say.noLayout);
  if (verb === "chord") return openFrom(game, chordStart(field, cell, open, flags));
  return verb === "sweep" ? applySweep(game) : applyReveal(game, cell);
}

function applySweep(game: Game): Game {
  let now = game;
  while (now.status === "playing") {
    const { field, open } = now;
    const flags = new Set([...now.flags, ...[...open].flatMap((cell) => settledMines(field, cell, open))]);
    const start = [...open].flatMap((cell) => chordStart(field, cell, open, flags));
    now = openFrom({ ...now, flags }, start);
    if (start.length === 0) break;
  }
  return now;
}

function applyReveal(game: Game, cell: string): Game | Refusal {
  if (game.open.has(cell) || game.flags.has(cell)) return game;
  if (!game.placement || game.status !== "ready") return openFrom(game, [cell]);
  const mines = placeMines(game, game.placement, cell);
  return mines ? openFrom({ ...game, field: { ...game.field, mines } }, [cell]) : refuse(say.repairFailed);
}

/** The mines of a game whose first reveal is `click`, or `undefined` if it must need no guess and none were found. */
function placeMines({ field, mines }: Game, placement: Placement, click: string): Cells | undefined {
  const drawn = drawMines(placement.seed, field.grid, mines, click, placement.firstClickRule);
  return placement.noGuess ? repair(field.grid, drawn, click, stir(mixSeed(placement.seed))) : drawn;
}

function openFrom(game: Game, start: readonly string[]): Game {
  if (start.length === 0) return game;
  const open = flood(game.field, start, game.open, game.flags);
  return { ...game, open, status: outcome(game.field, open) };
}
