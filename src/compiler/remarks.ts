/** What the command and the playground say about a game, besides its board. */
import { cellAt } from "../mirror/internal.js";
import { isRisks } from "./answers.js";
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
  const { cell, risk = 0 } = reader.ask(source, "guess");
  return { text: reader.ask(source, "hintLine"), cell, isGuess: risk > 0 };
}

/** After a loss, how things stood before that move: `c3 had a risk of 33%, while a1 was provably safe`. */
export function describeLoss(reader: GameReader, reading: Reading): string | undefined {
  const { board, moveCount } = reading;
  if (board.status !== "lost" || moveCount === 0 || reading.game.isComputed) return undefined;
  const odds = reader.ask(reading, "odds", moveCount - 1);
  const { cell, risk } = reader.ask(reading, "guess", moveCount - 1);
  const hinted = risk === 0 ? cell : undefined;
  if (!isRisks(odds)) return `its risk was too hard to count${hinted ? `, but ${hinted} was provably safe` : ""}`;

  // A chord can open several mines. The likeliest is the one that could have been seen coming.
  const opened = board.rows.flatMap((row, y) => [...row].flatMap((symbol, x) => (symbol === "X" ? cellAt(x, y) : [])));
  const mine = opened.reduce((worst, each) => ((odds[each] ?? 0) > (odds[worst] ?? 0) ? each : worst));
  const taken = odds[mine] === 100 ? `${mine} was provably a mine` : `${mine} had a risk of ${odds[mine]}%`;
  const safe = hinted ?? Object.keys(odds).find((each) => odds[each] === 0);
  if (safe) return `${taken}, while ${safe} was provably safe`;
  const least = Math.min(...Object.values(odds));
  return `${taken}; no cell was safe, and ${least === odds[mine] ? "none was safer" : `the least risk was ${least}%`}`;
}

/** After a win: `3BV 40 in 50 moves, efficiency 80%`. */
export function describeScore(reader: GameReader, reading: Reading): string | undefined {
  const { board, moveCount, input } = reading;
  const threeBV = board.status === "won" ? reader.ask(reading, "threeBV") : undefined;
  if (threeBV === undefined || moveCount === 0) return undefined;
  if (reading.game.isComputed) return `3BV ${threeBV}`;
  const score = `3BV ${threeBV} in ${moveCount} ${moveCount === 1 ? "move" : "moves"}`;
  // A game that started half played has moves that nobody counted.
  return "position" in Object(input.setup) ? score : `${score}, efficiency ${Math.round((100 * threeBV) / moveCount)}%`;
}
