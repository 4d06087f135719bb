/** What the command and the playground say about a game, besides its board. */
import { splitMove } from "../mirror/internal.js";
import type { GameSource } from "./game-file.js";
import type { GameReader, Reading } from "./reader.js";

export interface Advice {
  /** In the words of the hover. */
  readonly text: string;
  /** A safe cell, or else the best guess, or else none. */
  readonly cell: string | undefined;
  readonly isGuess: boolean;
}

/** The answer to `?`. */
export function adviceOn(reader: GameReader, source: GameSource): Advice {
  const { cell, risk = 0 } = reader.ask(source, "bestMove");
  return { text: reader.ask(source, "hintLine"), cell, isGuess: risk > 0 };
}

/** After a loss, how things stood before that move: `c3 had a risk of 33%, while a1 was provably safe`. */
export const describeLoss = (reader: GameReader, reading: Reading): string | undefined =>
  reading.board.status === "lost" ? reader.ask(reading, "loss")?.reason : undefined;

/** After a win: `3BV 40 in 50 moves, efficiency 80%`. */
export function describeScore(reader: GameReader, reading: Reading): string | undefined {
  const { board, moveCount, input, script } = reading;
  const threeBV = board.status === "won" ? reader.ask(reading, "threeBV") : undefined;
  if (threeBV === undefined || moveCount === 0) return undefined;
  if (reading.game.isComputed) return `3BV ${threeBV}`;
  const score = `3BV ${threeBV} in ${moveCount} ${moveCount === 1 ? "move" : "moves"}`;
  // A sweep does the work of many moves, and a game that started half played has moves that nobody counted.
  const hasSweep = script.moves.slice(0, moveCount).some(({ text }) => splitMove(text)[0] === "sweep");
  return hasSweep || "position" in Object(input.setup)
    ? score
    : `${score}, efficiency ${Math.round((100 * threeBV) / moveCount)}%`;
}
