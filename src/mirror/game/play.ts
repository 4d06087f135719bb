/** Moves on a game. Each function gives a new game, and a bad move gives one with a `problem`. */

import type { AnyMoves } from "../../engine/moves/script.js";
import { areaOf } from "./grid.js";
import { isRefusal } from "./input.js";
import { LIMITS } from "./limits.js";
import * as say from "./messages.js";
import type { Verb } from "./notation.js";
import { readCell, readMove, readPair, readScript } from "./notation.js";
import { checked, type Game, stop } from "./state.js";
import { turn } from "./turn.js";

type Cell = string | readonly [x: number, y: number];

/** The game after some moves: `e5` reveals, `!e5` toggles a flag, `+e5` chords, `*` sweeps. A bad move stops it. */
export function play(game: Game, moves: AnyMoves): Game {
  const { problem, placement, field } = checked(game);
  if (problem) return game;
  const isDear = placement?.noGuess || areaOf(field.grid) > LIMITS.smallBoard;
  const script = readScript(moves, isDear ? LIMITS.shortMoveText : LIMITS.moveText);
  if (isRefusal(script)) return stop(game, script.problem);
  return script.moves.reduce(
    (now, { text }) => (now.problem ? now : turn(now, readMove(field.grid, text), text)),
    game,
  );
}

/** The game after revealing one cell, given as `"e5"` or as a zero-based `[x, y]`. */
export const reveal = (game: Game, cell: Cell): Game => single(game, "reveal", cell);

/** The game after setting a flag on one cell, or taking it off. */
export const flag = (game: Game, cell: Cell): Game => single(game, "flag", cell);

/** The game after a chord on one cell. */
export const chord = (game: Game, cell: Cell): Game => single(game, "chord", cell);

function single(game: Game, verb: Verb, cell: unknown): Game {
  const { problem, field } = checked(game);
  if (problem) return game;
  if (typeof cell === "string") return turn(game, readCell(field.grid, verb, cell.toLowerCase()), cell);
  const [x, y] = Array.isArray(cell) && cell.length === 2 ? cell : [];
  if (typeof x !== "number" || typeof y !== "number") return stop(game, say.notACell(cell));
  return turn(game, readPair(field.grid, verb, x, y), `[${x}, ${y}]`);
}
