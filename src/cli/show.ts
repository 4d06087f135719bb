import { dirname } from "node:path";
import { type Board, type Compiler, evaluate, readGames, withCompiler } from "../compiler/index.js";
import { drawGame } from "./draw.js";
import { EXIT } from "./exit.js";
import { about, watchFile } from "./files.js";
import { describeHint, movesText, readGameFile } from "./game-file.js";
import { colors, print, printable, printError } from "./output.js";

interface ShowOptions {
  readonly watch?: boolean;
  readonly json?: boolean;
}

const CLEAR_SCREEN = "\x1b[2J\x1b[H";

/** JSON has no `undefined`, and every key should be there for a script to read. */
const toJson = (name: string, { status, rows, minesLeft, problem }: Board): object => ({
  name,
  status,
  rows,
  minesLeft,
  problem: problem ?? null,
});

function render(compiler: Compiler, path: string, { json }: ShowOptions): string {
  const file = readGameFile(path);
  const games = readGames(compiler, file);
  if (json) {
    const boards = games.map((game) => toJson(game.name, evaluate(compiler, file, game, ["board"]).board));
    return printable(JSON.stringify(boards));
  }
  const drawn = games.map((game) => {
    const wantsHint = /\?[\s,;]*$/.test(movesText(evaluate(compiler, file, game, ["input"]).input));
    const { board, note, hint } = evaluate(compiler, file, game, wantsHint ? ["board", "hint"] : ["board", "note"]);
    return drawGame(game.name, board, colors, wantsHint ? describeHint(hint) : note && `note: ${note}`);
  });
  return drawn.join("\n\n");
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

  const stopWatching = watchFile(path, redraw);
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
