// The board of the day, which the playground and `init --daily` share.
import { cellAt, newGame, play, rows, type Setup, status } from "../mirror/internal.js";

export type Level = NonNullable<Setup["level"]>;

export interface DailyGame {
  readonly setup: { readonly level: Level; readonly seed: string; readonly noGuess: true };
  /** The opening move. Mines are placed at the first reveal, so the board is the same for all only if that reveal is. */
  readonly moves: string;
}

/** The local date, as `2026-12-25`. */
export const dayOf = (date: Date): string =>
  [date.getFullYear(), date.getMonth() + 1, date.getDate()].map((part) => String(part).padStart(2, "0")).join("-");

function middleCell(level: Level): string {
  const hidden = rows(newGame({ level }));
  const middle = (length = 1): number => Math.floor((length - 1) / 2);
  return cellAt(middle(hidden[0]?.length), middle(hidden.length));
}

/**
 * A no-guess board, opened in the middle, whose seed is the local date. Where that reveal would win at once, as it can
 * on Easy, the seed is the first of `2026-12-25/2`, `2026-12-25/3`, … that leaves something to play.
 */
export function dailyGame(level: Level, date: Date): DailyGame {
  const moves = middleCell(level);
  for (let attempt = 1; ; attempt++) {
    const setup = { level, seed: attempt === 1 ? dayOf(date) : `${dayOf(date)}/${attempt}`, noGuess: true } as const;
    if (status(play(newGame(setup), moves)) !== "won") return { setup, moves };
  }
}
