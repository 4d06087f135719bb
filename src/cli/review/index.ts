import { dirname } from "node:path";
import { Failure, GameReader, type Reading, withCompiler } from "../../compiler/index.js";
import { doubtAbout, reviewMoves } from "../../compiler/review.js";
import { hideProgress, showProgress } from "../check/progress.js";
import { EXIT } from "../exit.js";
import { about } from "../files.js";
import { print, printable, printError } from "../output.js";
import { report, type ShownMove } from "./report.js";
import { openGameFile } from "./source.js";

interface ReviewOptions {
  readonly game?: string;
  readonly boards?: boolean;
  readonly json?: boolean;
}

function judge(reader: GameReader, reading: Reading, withBoards = false): ShownMove[] {
  const { board, game, moveCount } = reading;
  if (board.status === "invalid") throw new Failure(`${game.name}: ${board.problem}`);
  if (game.isComputed) throw new Failure(`${game.name} is computed, so it has no moves to review`);
  try {
    return Array.from(reviewMoves(reader, reading), (move) => {
      showProgress(move.move, moveCount);
      const isDrawn = withBoards && doubtAbout(move);
      return { ...move, rows: isDrawn ? reader.ask(reading, "board", move.move - 1).rows : undefined };
    });
  } finally {
    hideProgress();
  }
}

/** JSON has no `undefined`, and every key should be there for a script to read. */
const toJson = ({ move, text, verdict }: ShownMove): object[] =>
  verdict ? [{ move, text, kind: verdict.kind, risk: verdict.risk ?? null, reason: verdict.reason }] : [];

export async function run(source: string, { game, boards, json }: ReviewOptions): Promise<number> {
  const { name, file } = await openGameFile(source);
  return withCompiler(dirname(file.path), (compiler) => {
    const reader = new GameReader(compiler);
    const reading = about(name, () => reader.read(file, game === undefined ? "last" : { name: game }));
    const moves = about(name, () => judge(reader, reading, boards));
    if (json) print(printable(JSON.stringify(moves.flatMap(toJson))));
    else print(...report(reading, moves, process.stdout.columns ?? 0));

    const { problem } = reading.board;
    if (problem) printError(`${name}: the review ends before a bad move. ${problem}`);
    return problem ? EXIT.failed : EXIT.ok;
  });
}
