import type { Board, Choice, GameFile, GameReader, Reading } from "../../compiler/index.js";
import { cellName } from "../../formats/cells.js";
import { countNeighbors, minesLeft, newGame, play, problem, rows, type Setup, status } from "../../mirror/internal.js";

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

/** A computed game has no moves for the mirror to play, but the mirror can count the mines round its open cells. */
function miscountIn({ board, shape }: Reading, layout: readonly string[] | undefined): string | undefined {
  if (!layout) return undefined;
  const counts = countNeighbors(layout, shape) as readonly string[];
  const recounted = board.rows.map((row, y) =>
    row.replace(/[\dX*]/g, (symbol, x) => {
      const content = counts[y]?.[x] ?? "";
      return symbol === "X" && content === "*" ? symbol : content;
    }),
  );
  return differenceOf(board, { ...board, rows: recounted });
}

/** What is wrong with a game, if anything: its `Problem`, or the move after which the compiler and the mirror differ. */
export function faultOf(reader: GameReader, file: GameFile, choice: Choice, referee = mirror): string | undefined {
  const reading = reader.read(file, choice);
  if (reading.board.problem) return reading.board.problem;
  if (reading.game.isComputed) return miscountIn(reading, reader.ask(reading, "layout"));

  const moves = reading.script.moves.map(({ text }) => text);
  const differenceAfter = (count: number): string | undefined =>
    differenceOf(reader.ask(reading, "board", count), referee(reading.input.setup, moves.slice(0, count).join(" ")));
  let difference = differenceAfter(moves.length);
  if (!difference) return undefined;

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
