import { dirname } from "node:path";
import { type Board, Failure, type GameFile, GameReader, readGames, withCompiler } from "../compiler/index.js";
import { drawGame } from "./draw.js";
import { EXIT } from "./exit.js";
import { about } from "./files.js";
import { readGameFile } from "./game-file.js";
import { colors, print, printable, printError } from "./output.js";
import { remarksOn } from "./remarks.js";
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

/** A game's board, and the lines that go under it. */
function look(
  reader: GameReader,
  file: GameFile,
  name: string,
  { json }: ShowOptions,
): { board: Board; remarks?: string[] } {
  try {
    const reading = reader.read(file, { name });
    return { board: reading.board, remarks: json ? [] : remarksOn(reader, reading, true) };
  } catch (error) {
    // A compiler error in one game is that game's problem, and hides no other.
    if (!(error instanceof Failure)) throw error;
    return { board: { status: "invalid", rows: [], minesLeft: 0, problem: error.message } };
  }
}

function render(reader: GameReader, path: string, options: ShowOptions): string {
  const file = readGameFile(path);
  const games = readGames(reader.compiler, file).map(({ name }) => ({ name, ...look(reader, file, name, options) }));
  if (options.json) return printable(JSON.stringify(games.map(({ name, board }) => toJson(name, board))));
  return games.map(({ name, board, remarks }) => drawGame(name, board, colors, remarks)).join("\n\n");
}

/** Redraws on every save until interrupted. A file that is broken for a moment does not end the watch. */
function watch(reader: GameReader, path: string, options: ShowOptions): Promise<number> {
  const isScreen = process.stdout.isTTY && !options.json;
  function redraw(): void {
    try {
      const text = about(path, () => render(reader, path, options));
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
    const reader = new GameReader(compiler);
    if (options.watch) return watch(reader, path, options);
    print(about(path, () => render(reader, path, options)));
    return EXIT.ok;
  });
}
