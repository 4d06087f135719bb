// Looks back on a game: its earlier boards, and the verdict on each move.
import type { Board } from "../../../src/compiler/answers.js";
import type { GameSource } from "../../../src/compiler/game-file.js";
import { type ReviewedMove, reviewMoves } from "../../../src/compiler/review.js";
import { reader } from "./game.js";

/** The worker answers nothing else while it judges, so it stops after this long, and goes on when asked again. */
const SLICE_MS = 250;

export interface Review {
  readonly moves: readonly ReviewedMove[];
  readonly isWhole: boolean;
}

let begun: { readonly key: string; readonly moves: ReviewedMove[]; readonly rest: Iterator<ReviewedMove> } | undefined;

/** The moves that have been judged so far, which are more each time. */
export function reviewFurther(source: GameSource): Review {
  const key = source.game.name + source.file.text;
  if (begun?.key !== key) {
    begun = { key, moves: [], rest: reviewMoves(reader, reader.rewind(source, source.script.moves.length)) };
  }
  const { moves, rest } = begun;
  const deadline = performance.now() + SLICE_MS;
  do {
    const next = rest.next();
    if (next.done) return { moves, isWhole: true };
    moves.push(next.value);
  } while (performance.now() < deadline);
  return { moves, isWhole: false };
}

export const boardAfter = ({ source, moveCount }: { source: GameSource; moveCount: number }): Board =>
  reader.ask(source, "board", moveCount);
