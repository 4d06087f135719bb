import {
  applyEdit,
  type Board,
  type Compiler,
  evaluate,
  type GameFile,
  readGames,
  splitMoves,
  type WrittenGame,
} from "../../compiler/index.js";
import { cellName } from "../../formats/cells.js";
import { typeText } from "../../formats/game-text.js";
import { minesLeft, newGame, play, problem, rows, type Setup, status } from "../../mirror/index.js";
import { movesText } from "../game-file.js";

/** The second opinion on a game. */
export type Referee = (setup: unknown, moves: unknown) => Board;

export const mirror: Referee = (setup, moves) => {
  const game = play(newGame(setup as Setup), moves as string);
  return { status: status(game), rows: rows(game), minesLeft: minesLeft(game), problem: problem(game) };
};

/** The first thing on which two boards disagree. */
function differenceOf(compiled: Board, mirrored: Board): string | undefined {
  const facts = ({ rows, status, minesLeft, problem }: Board): [string, unknown][] => [
    ["the problem", problem],
    ["the size", `${rows[0]?.length ?? 0}×${rows.length}`],
    ...rows.flatMap((row, y) => [...row].map((symbol, x): [string, string] => [cellName({ x, y }), symbol])),
    ["the status", status],
    ["the number of mines left", minesLeft],
  ];
  const others = new Map(facts(mirrored));
  const [subject, value] = facts(compiled).find(([key, each]) => others.get(key) !== each) ?? [];
  const quoted = (each: unknown): string => JSON.stringify(each) ?? "none";
  return subject && `${subject} is ${quoted(value)} for the compiler and ${quoted(others.get(subject))} for the mirror`;
}

/** What is wrong with a game, if anything: its `Problem`, or the move after which the compiler and the mirror differ. */
export function faultOf(compiler: Compiler, file: GameFile, game: WrittenGame, referee = mirror): string | undefined {
  const { board, input } = evaluate(compiler, file, game, ["board", "input"]);
  if (board.problem) return board.problem;
  let difference = differenceOf(board, referee(input.setup, input.moves));
  if (!difference) return undefined;

  const moves = splitMoves(movesText(input));
  function differenceAfter(count: number): string | undefined {
    const played = moves.slice(0, count).join(" ");
    const text = game.moves ? applyEdit(file.text, { ...game.moves, text: typeText(played) }) : file.text;
    const shorter = { ...file, text };
    const rewritten = readGames(compiler, shorter).find(({ name }) => name === game.name) ?? game;
    return differenceOf(evaluate(compiler, shorter, rewritten, ["board"]).board, referee(input.setup, played));
  }

  // Halve the stretch between a number of moves on which they agree and one on which they differ.
  let [agree, differ] = [-1, moves.length];
  while (differ - agree > 1) {
    const middle = (agree + differ) >> 1;
    const found = differenceAfter(middle);
    if (found) [differ, difference] = [middle, found];
    else agree = middle;
  }
  return `${differ === 0 ? "before the first move" : `after move ${differ} (${moves[differ - 1]})`}, ${difference}`;
}
