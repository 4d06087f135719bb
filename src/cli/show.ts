import { dirname } from "node:path";
import {
  Failure,
  type GameFile,
  GameReader,
  type Risks,
  readGames,
  type WrittenGame,
  withCompiler,
} from "../compiler/index.js";
import { type Drawn, drawGame } from "./draw.js";
import { EXIT } from "./exit.js";
import { about } from "./files.js";
import { readGameFile } from "./game-file.js";
import { colors, print, printable, printError } from "./output.js";
import { oddsOn, remarksOn } from "./remarks.js";
import { CLEAR_SCREEN } from "./terminal/terminal.js";
import { watchFiles } from "./terminal/watch.js";

interface ShowOptions {
  readonly watch?: boolean;
  readonly json?: boolean;
  readonly odds?: boolean;
  readonly at?: number;
}

/** A game as it is printed. */
interface Shown extends Drawn {
  readonly name: string;
  readonly remarks?: readonly string[];
  readonly risks?: Risks | undefined;
}

/** JSON has no `undefined`, and every key should be there for a script to read. */
const toJson = (
  { name, board: { status, rows, minesLeft, problem }, risks }: Shown,
  { odds }: ShowOptions,
): object => ({
  name,
  status,
  rows,
  minesLeft,
  problem: problem ?? null,
  ...(odds && { odds: risks ?? null }),
});

function look(reader: GameReader, file: GameFile, game: WrittenGame, options: ShowOptions): Shown {
  const { name } = game;
  const { at = Number.POSITIVE_INFINITY } = options;
  try {
    const whole = reader.read(file, game);
    const reading = !game.isComputed && at < whole.moveCount ? reader.rewind(whole, at) : whole;
    const odds = options.odds ? oddsOn(reader, reading) : undefined;
    const remarks = options.json ? [] : [...remarksOn(reader, reading, true), ...(odds ? [odds.text] : [])];
    return { ...reading, name, remarks, risks: odds?.risks };
  } catch (error) {
    // A compiler error in one game is that game's problem, and hides no other.
    if (!(error instanceof Failure)) throw error;
    return { name, board: { status: "invalid", rows: [], minesLeft: 0, problem: error.message } };
  }
}

function render(reader: GameReader, path: string, options: ShowOptions): string {
  const file = readGameFile(path);
  const games = readGames(reader.compiler, file).map((game) => look(reader, file, game, options));
  if (options.json) return printable(JSON.stringify(games.map((game) => toJson(game, options))));
  return games.map((game) => drawGame(game.name, game, colors, game.remarks, game.risks)).join("\n\n");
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
