import { hint, minesLeft, newGame, play, problem, rows, type Setup, status } from "typesweeper/mirror";
import type { Answers } from "../../../src/compiler/boards.js";
import type { Played } from "./game.js";

/** Plays the same game with functions. Only the verdict leaves here: every board on the page is the compiler's. */
export function mirrorAgrees({ setup, moves }: Answers["input"], played: Pick<Played, "board" | "hint">): boolean {
  const game = play(newGame(setup as Setup), moves as string | string[]);
  const { board } = played;
  return (
    (played.hint === undefined || hint(game).cell === played.hint.cell) &&
    status(game) === board.status &&
    minesLeft(game) === board.minesLeft &&
    problem(game) === board.problem &&
    rows(game).join() === board.rows.join()
  );
}
