import { dirname } from "node:path";
import {
  type Board,
  type Compiler,
  evaluate,
  Failure,
  type GameFile,
  readGames,
  type WrittenGame,
  withCompiler,
} from "../compiler/index.js";
import { drawGame } from "./draw.js";
import { EXIT } from "./exit.js";
import { about } from "./files.js";
import { describeHint, movesText, readGameFile } from "./game-file.js";
import { colors, print, printable, printError } from "./output.js";
import { CLEAR_SCREEN } from "./terminal/terminal.js";
import { watchFiles } from "./terminal/watch.js";

interface ShowOptions {
  readonly watch?: boolean;
  readonly json?: boolean;
}

/** JSON has no `undefined`, and every key should be there for a script to read. */
const toJson = (name: string, { status, rows, minesLeft, problem }: Board): object => ({
  name,
  status,
  rows,
  minesLeft,
  problem: problem ?? null,
});

/** A game's board, and the line that goes under it: the hint that it asks for, or why its last move did nothing. */
function look(compiler: Compiler, file: GameFile, game: WrittenGame, json = false): { board: Board; remark?: string } {
  try {
    if (json) return evaluate(compiler, file, game, ["board"]);
    if (/\?[\s,;]*$/.test(movesText(evaluate(compiler, file, game, ["input"]).input))) {
      const { board, hint } = evaluate(compiler, file, game, ["board", "hint"]);
      return board.problem ? { board } : { board, remark: describeHint(hint) };
    }
    const { board, note } = evaluate(compiler, file, game, ["board", "note"]);
    return note ? { board, remark: `note: ${note}` } : { board };
  } catch (error) {
    // A compiler error in one game is that game's problem, and hides no other.
    if (!(error instanceof Failure)) throw error;
    return { board: { status: "invalid", rows: [], minesLeft: 0, problem: error.message } };
  }
}

function render(compiler: Compiler, path: string, { json }: ShowOptions): string {
  const file = readGameFile(path);
  const games = readGames(compiler, file).map((game) => ({ name: game.name, ...look(compiler, file, game, json) }));
  if (json) return printable(JSON.stringify(games.map(({ name, board }) => toJson(name, board))));
  return games.map(({ name, board, remark }) => drawGame(name, board, colors, remark)).join("\n\n");
}

/** Redraws on every save until interrupted. A file that is broken for a moment does not end the watch. */
function watch(compiler: Compiler, path: string, options: ShowOptions): Promise<number> {
  const isScreen = process.stdout.isTTY && !options.json;
  function redraw(): void {
    try {
      const text = about(path, () => render(compiler, path, options));
      print(isScreen ? CLEAR_SCREEN + text : text);
    } catch (error) {
      if (isScreen) process.stdout.write(CLEAR_SCREEN);
      printError((error as Error).message);
    }
    if (isScreen) print("", colors.dim(`Watching ${printable(path)}. Ctrl+C stops.`));
    else if (!options.json) print("");
  }

  const stopWatching = watchFiles([path], redraw);
  return new Promise((resolve) => {
    process.once("SIGINT", () => {
      stopWatching();
      resolve(EXIT.ok);
    });
    redraw();
  });
}

export function run(path: string, options: ShowOptions): Promise<number> {
  about(path, () => readGameFile(path));
  return withCompiler(dirname(path), (compiler) => {
    if (options.watch) return watch(compiler, path, options);
    print(about(path, () => render(compiler, path, options)));
    return EXIT.ok;
  });
}
