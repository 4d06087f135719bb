import { bestMove, minesLeft, newGame, odds, play, problem, rows, type Setup, status } from "typesweeper/mirror";
import type { Board } from "../../../src/compiler/answers.js";
import type { GameSource } from "../../../src/compiler/game-file.js";
import { isPlain } from "../../../src/compiler/value.js";
import type { Analysis } from "./reading.js";

/**
 * Plays the same game with functions. Only the verdict leaves here: every board on the page is the compiler's. There is
 * none for a computed game, or when the arguments are no values, which a function could be given.
 */
export function mirrorAgrees(source: GameSource, board: Board, found: Analysis): boolean | undefined {
  const { input, script } = source;
  if (source.game.isComputed || !isPlain(input)) return undefined;
  const moves = source.game.isLive ? script.moves.map(({ text }) => text) : (input.moves as string | string[]);
  const game = play(newGame(input.setup as Setup), moves);
  return (
    (!found.advice || bestMove(game).cell === found.advice.cell) &&
    Object.entries(found.odds ? odds(game) : {}).every(([cell, risk]) => found.odds?.[cell] === risk) &&
    status(game) === board.status &&
    minesLeft(game) === board.minesLeft &&
    problem(game) === board.problem &&
    rows(game).join() === board.rows.join()
  );
}
