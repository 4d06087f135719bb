import type { FirstClickRule } from "../engine/random/pairs.js";
import type { AnySeed } from "../engine/random/seed.js";
import type { AnyStatus } from "../engine/rules/outcome.js";
import { type Cells, type Field, lines, truth } from "./grid.js";

/** A game, as `newGame` and `play` give it. Read it through `rows`, `status` and the rest: its members may change. */
export interface Game {
  readonly mines: number;
  /** How the first reveal is to place the mines. A layout has them in place already. */
  readonly plan: Plan | undefined;
  readonly field: Field;
  readonly open: Cells;
  readonly flags: Cells;
  readonly status: AnyStatus;
  readonly moves: number;
  readonly problem: string | undefined;
}

export interface Plan {
  readonly seed: AnySeed;
  readonly spare: FirstClickRule;
  readonly noGuess: boolean;
}

/** `"ready"` while no cell is open, then `"playing"`, `"won"` or `"lost"`; `"invalid"` after a bad setup. */
export const status = (game: Game): AnyStatus => game.status;

/** `undefined`, or a message that says which setup key or which move is at fault. */
export const problem = (game: Game): string | undefined => game.problem;

/** Mines minus flags, which can be negative. After a win it is 0. */
export const minesLeft = (game: Game): number => (game.status === "won" ? 0 : game.mines - game.flags.size);

export const isDealt = (game: Game): boolean => game.status !== "invalid" && !(game.plan && game.status === "ready");

/** The spoiler: rows of `*` and `.`, or `undefined` until the mines are placed. */
export function layout(game: Game): string[] | undefined {
  const { grid, mines } = game.field;
  return isDealt(game) ? lines(grid, (cell) => (mines.has(cell) ? "*" : ".")) : undefined;
}

/** The board, one character a cell, in the alphabet of the `Rows` type. An invalid game has no rows. */
export const rows = (game: Game): string[] => lines(game.field.grid, (cell) => faceOf(game, cell));

function faceOf({ field, open, flags, status }: Game, cell: string): string {
  const isMine = field.mines.has(cell);
  if (open.has(cell)) return isMine ? "X" : truth(field, cell);
  if (status === "won") return "F";
  if (flags.has(cell)) return status === "lost" && !isMine ? "W" : "F";
  return status === "lost" && isMine ? "*" : "#";
}
