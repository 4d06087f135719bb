/** What the command and the playground say about a game, besides its board. */
import type { GameSource } from "./game-file.js";
import type { GameReader, Reading } from "./reader.js";

/** The answer to `?`, in the words of the hover, and the cell that it names. */
export function adviceOn(reader: GameReader, source: GameSource): { cell: string | undefined; text: string } {
  const { cell, reason } = reader.ask(source, "hint");
  return { cell, text: cell ? `${cell} is safe: ${reason}` : reason };
}

/** After a win: `3BV 40 in 50 moves, efficiency 80%`. */
export function describeScore(reader: GameReader, reading: Reading): string | undefined {
  const { board, moveCount, input } = reading;
  const threeBV = board.status === "won" ? reader.ask(reading, "threeBV") : undefined;
  if (threeBV === undefined || moveCount === 0) return undefined;
  const score = `3BV ${threeBV} in ${moveCount} ${moveCount === 1 ? "move" : "moves"}`;
  // A game that started half played has moves that nobody counted.
  return "position" in Object(input.setup) ? score : `${score}, efficiency ${Math.round((100 * threeBV) / moveCount)}%`;
}
