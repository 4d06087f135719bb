import { Failure } from "../compiler/index.js";
import { dailyGame, type Level } from "../formats/daily.js";
import { hoverFileText, type Literal } from "../formats/game-text.js";
import { liveFileText, whyNotLive } from "../formats/live-text.js";
import { newGame, problem, type Setup } from "../mirror/internal.js";
import { installAdvice, nextSteps, ownCommand, shellPath } from "./advice.js";
import { botFileText } from "./bot/starter.js";
import { EXIT } from "./exit.js";
import { createFile } from "./files.js";
import { formatted } from "./formatter.js";
import { print, printable, printError } from "./output.js";
import { DEFAULT_LEVEL, type SetupOptions, setupOf } from "./setup.js";
import { prepareProject, projectFolder } from "./vscode/project.js";

export const DEFAULT_FILE = "game.ts";

export interface InitOptions extends SetupOptions {
  readonly bot?: boolean;
  readonly daily?: boolean;
  readonly live?: boolean;
}

/** Gives the text as it was written. */
function createTypeScriptFile(file: string, text: string): string {
  if (!/\.[cm]?tsx?$/i.test(file)) {
    throw new Failure(`${printable(file)}: a game file is TypeScript, so its name must end in .ts`);
  }
  const written = formatted(file, text);
  createFile(file, written);
  return written;
}

export function createGameFile(file: string, setup: Literal): void {
  createTypeScriptFile(file, hoverFileText(setup, ""));
}

function todaysGame({ level = DEFAULT_LEVEL, theme }: InitOptions): { setup: Literal; moves: string } {
  const { setup, moves } = dailyGame(level as Level, new Date());
  return { setup: { ...setup, theme }, moves };
}

function initLive(file: string, setup: Literal, moves: string): string[] {
  if (/\.d\.[cm]?ts$/i.test(file)) throw new Failure(`${printable(file)}: a live board cannot be in a .d.ts file`);
  const text = createTypeScriptFile(file, liveFileText(setup, moves));
  const folder = projectFolder(file);
  const upToMoves = text.slice(0, text.lastIndexOf("`")).split("\n");
  const place = `${file}:${upToMoves.length}:${(upToMoves.at(-1)?.length ?? 0) + 1}`;
  const open = `code ${shellPath(folder)} --goto ${shellPath(place)}`;
  return [
    ...prepareProject(folder, file),
    ...nextSteps(file, `Open it in VS Code, and type a move and a space before the last backtick: ${open}`),
  ];
}

function initHover(file: string, setup: Literal, moves: string): string[] {
  createTypeScriptFile(file, hoverFileText(setup, moves));
  return nextSteps(file);
}

function initBot(file: string, setup: Literal): string[] {
  createTypeScriptFile(file, botFileText(setup));
  return [
    "Open it in your editor, and hover over Match to see how the bot played.",
    `To count its wins: ${ownCommand()} bot ${shellPath(file)}`,
    ...installAdvice(file),
  ];
}

function faultIn(setup: Literal, { live, theme, width = 0, height = 0 }: InitOptions): string | undefined {
  const tooLarge = live ? whyNotLive(width, height, theme === "emoji") : undefined;
  // The mirror has the engine's own messages, and gives them without starting a compiler.
  return (
    problem(newGame(setup as Setup)) ??
    (tooLarge && `${tooLarge}. Without --live, the hover and the terminal show a part at a time`)
  );
}

export function run(path: string | undefined, given: InitOptions): number {
  const file = path ?? (given.bot ? "bot.ts" : DEFAULT_FILE);
  const options = given.live ? { theme: "shade", ...given } : given;
  const chosen = setupOf(options);
  const fault = faultIn(chosen, options);
  if (fault) {
    printError(printable(fault));
    return EXIT.usage;
  }
  const { setup, moves } = options.daily ? todaysGame(options) : { setup: chosen, moves: "" };
  const advice = (options.bot ? initBot : options.live ? initLive : initHover)(file, setup, moves);
  print(`Wrote ${printable(file)}.`, ...advice);
  return EXIT.ok;
}
