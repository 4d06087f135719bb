/** Moves on a game. Each function gives a new game, and a bad move gives one with a `problem`. */

import type { Move, Verb } from "../engine/game/notation.js";
import type { NoFairBoard } from "../engine/game/place-mines.js";
import type { AnyMoves } from "../engine/game/script.js";
import type { CellKinds } from "../engine/game/single.js";
import type { AfterEnd, BadMove, TooManyMoves } from "../engine/game/turn.js";
import { clip, isRefusal, mustBe, type Refusal, refuse } from "./input.js";
import { repair } from "./no-guess.js";
import { readCell, readMove, readPair, readScript } from "./notation.js";
import { mixSeed, placeMines, stir } from "./random.js";
import { chordStart, flood, outcome, toggleFlag } from "./rules.js";
import type { Game } from "./state.js";

type Cell = string | readonly [x: number, y: number];

/** The game after some moves: `e5` reveals, `!e5` toggles a flag, `+e5` chords. A bad move stops it just before. */
export function play(game: Game, moves: AnyMoves): Game {
  if (game.problem) return game;
  const { width, height } = game.field.grid;
  const script = readScript(moves, game.plan?.noGuess || width * height > 2500 ? 60_000 : 100_000);
  if (isRefusal(script)) return { ...game, problem: script.problem };
  return script.reduce((now, text) => (now.problem ? now : turn(now, readMove(now.field.grid, text), text)), game);
}

/** The game after revealing one cell, given as `"e5"` or as a zero-based `[x, y]`. */
export const reveal = (game: Game, cell: Cell): Game => single(game, "reveal", cell);

/** The game after setting a flag on one cell, or taking it off. */
export const flag = (game: Game, cell: Cell): Game => single(game, "flag", cell);

/** The game after a chord on one cell. */
export const chord = (game: Game, cell: Cell): Game => single(game, "chord", cell);

function single(game: Game, verb: Verb, cell: unknown): Game {
  if (game.problem) return game;
  if (typeof cell === "string") return turn(game, readCell(game.field.grid, verb, cell.toLowerCase()), cell);
  const [x, y] = Array.isArray(cell) && cell.length === 2 ? cell : [];
  if (typeof x === "number" && typeof y === "number")
    return turn(game, readPair(game.field.grid, verb, x, y), `[${x}, ${y}]`);
  return { ...game, problem: mustBe("the cell", "a name such as 'e5', or [x, y]" satisfies CellKinds, cell) };
}

function turn(game: Game, move: Move | Refusal, text: string): Game {
  const next = attempt(game, move);
  if ("field" in next) return { ...next, moves: game.moves + 1 };
  const problem: BadMove<string, string, string> = `move ${game.moves + 1} (${clip(text)}) ${next.problem}`;
  return { ...game, problem };
}

function attempt(game: Game, move: Move | Refusal): Game | Refusal {
  const { field, open, flags, status } = game;
  if (status === "won" || status === "lost") {
    return refuse<AfterEnd<string>>(
      `comes after the end: the game is ${status}, so take the move out or start a new game`,
    );
  }
  if (game.moves >= 10_000) return refuse<TooManyMoves>("is one too many: a game has at most 10000 moves");
  if (isRefusal(move)) return move;

  const { verb, cell } = move;
  if (verb === "flag") return { ...game, flags: toggleFlag(cell, open, flags) };
  if (verb === "chord") return spread(game, chordStart(field, cell, open, flags));
  if (open.has(cell) || flags.has(cell)) return game;
  if (!game.plan || status !== "ready") return spread(game, [cell]);

  const { seed, spare, noGuess } = game.plan;
  const placed = placeMines(seed, field.grid, game.mines, cell, spare);
  const mines = noGuess ? repair(field.grid, placed, cell, stir(mixSeed(seed))) : placed;
  if (!mines)
    return refuse<NoFairBoard>("found no board that needs no guess: try another seed, fewer mines or a smaller board");
  return spread({ ...game, field: { ...field, mines } }, [cell]);
}

function spread(game: Game, start: readonly string[]): Game {
  if (start.length === 0) return game;
  const open = flood(game.field, start, game.open, game.flags);
  return { ...game, open, status: outcome(game.field, open) };
}
