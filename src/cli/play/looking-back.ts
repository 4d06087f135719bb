/** Stepping through the moves that were made. It reads the game, and never writes the file. */
import type { GameReader } from "../../compiler/index.js";
import type { Turn } from "./session.js";

/** The game after `count` moves, or as it stands if it has no more than those. */
export function turnAt(reader: GameReader, turn: Turn, count: number): Turn {
  if (count >= turn.moveCount) return turn;
  const started = performance.now();
  const earlier = reader.rewind(turn, Math.max(0, count));
  return { ...earlier, milliseconds: performance.now() - started };
}

/** The move that was made on an earlier board. */
export const nextMove = ({ script, at }: Turn): string | undefined =>
  at === undefined ? undefined : script.moves[at]?.text;

/** `Next came c3: c3 had a risk of 33%, while a1 was provably safe.` */
export function describeNext(reader: GameReader, turn: Turn): string {
  const verdict = reader.verdictOn(turn, turn.moveCount + 1);
  const doubt = verdict && verdict.kind !== "safe" ? `: ${verdict.reason}` : "";
  return `Next came ${nextMove(turn)}${doubt}. Esc returns to the game.`;
}
