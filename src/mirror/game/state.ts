import type { FirstClickRule } from "../../engine/random/pairs.js";
import type { AnySeed } from "../../engine/random/seed.js";
import type { AnyStatus } from "../../engine/rules/outcome.js";
import { type Cells, content, type Field, lines } from "./grid.js";
import { isTable } from "./input.js";
import * as say from "./messages.js";

/** A game, as `newGame` and `play` give it. Read it through `rows`, `status` and the rest: its members may change. */
export interface Game {
  readonly mines: number;
  /** How the first reveal is to place the mines. A layout has them in place already. */
  readonly placement: Placement | undefined;
  readonly field: Field;
  readonly open: Cells;
  readonly flags: Cells;
  readonly status: AnyStatus;
  readonly moveCount: number;
  readonly problem: string | undefined;
  readonly fault: Fault;
}

export interface Placement {
  readonly seed: AnySeed;
  readonly firstClickRule: FirstClickRule;
  readonly noGuess: boolean;
}

/** What a problem is about, for a program that must point at it. Some are about no one key or move. */
export interface Fault {
  /** The key of the setup. */
  readonly key?: string | undefined;
  /** The number of the move, from 1. */
  readonly move?: number;
  /** What is wrong with that move: the message without its number and text. */
  readonly why?: string;
}

/** The game as it stands, stopped by a problem. */
export const stop = (game: Game, problem: string, fault: Fault = {}): Game => ({ ...game, problem, fault });

/**
 * `game`, if it is one. Every public function starts here. A setup or a move may come from a player, so a bad one is a
 * `problem`; a value that is no game is a bug in the caller, and throws.
 */
export function checked(game: Game): Game {
  const given: unknown = game;
  if (isTable(given) && isTable(given.field) && isTable(given.open) && "has" in given.open) return game;
  throw new TypeError(say.notAGame(given));
}

/** `"ready"` while no cell is open, then `"playing"`, `"won"` or `"lost"`; `"invalid"` after a bad setup. */
export const status = (game: Game): AnyStatus => checked(game).status;

/** `undefined`, or a message that says which setup key or which move is at fault. */
export const problem = (game: Game): string | undefined => checked(game).problem;

/** Mines minus flags, which can be negative. After a win it is 0. */
export const minesLeft = (game: Game): number => (status(game) === "won" ? 0 : game.mines - game.flags.size);

/** Whether the mines are in place: from the start with a layout, and otherwise from the first reveal. */
export const hasMines = (game: Game): boolean =>
  status(game) !== "invalid" && !game.field.counts && !(game.placement && game.status === "ready");

/** The spoiler: rows of `*` and `.`, or `undefined` until the mines are placed. */
export function layout(game: Game): string[] | undefined {
  const { grid, mines } = checked(game).field;
  return hasMines(game) ? lines(grid, (cell) => (mines.has(cell) ? "*" : ".")) : undefined;
}

/** The board, one character a cell, in the alphabet of the `Rows` type. An invalid game has no rows. */
export const rows = (game: Game): string[] => lines(checked(game).field.grid, (cell) => faceOf(game, cell));

function faceOf({ field, open, flags, status }: Game, cell: string): string {
  const isMine = field.mines.has(cell);
  if (open.has(cell)) return isMine ? "X" : content(field, cell);
  if (status === "won") return "F";
  if (flags.has(cell)) return status === "lost" && !isMine ? "W" : "F";
  return status === "lost" && isMine ? "*" : "#";
}
