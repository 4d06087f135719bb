import { randomInt } from "node:crypto";
import { Failure, numberOrText } from "../compiler/index.js";
import { gameFileText, type Literal, seededGame } from "../formats/game-text.js";
import { newGame, problem, type Setup } from "../mirror/index.js";
import { nextSteps } from "./advice.js";
import { EXIT } from "./exit.js";
import { createFile } from "./files.js";
import { print, printable, printError } from "./output.js";

export const DEFAULT_FILE = "game.ts";

export interface InitOptions {
  readonly level?: string;
  readonly width?: number;
  readonly height?: number;
  readonly mines?: number;
  readonly seed?: string;
  /** `false` after `--no-guess`. */
  readonly guess?: boolean;
  readonly theme?: Literal | undefined;
}

export const randomSeed = (): number => randomInt(1, 1_000_000);

export function setupOf({ level, width, height, mines, seed, guess, theme }: InitOptions): Literal {
  const isCustom = [width, height, mines].some((value) => value !== undefined);
  return {
    ...(isCustom ? { width, height, mines } : { level: level ?? "beginner" }),
    seed: seed === undefined ? randomSeed() : numberOrText(seed),
    ...(guess === false && { noGuess: true }),
    ...(theme !== undefined && { theme }),
  };
}

export function createGameFile(file: string, setup: Literal): void {
  if (!/\.[cm]?tsx?$/i.test(file)) {
    throw new Failure(`${printable(file)}: a game file is TypeScript, so its name must end in .ts`);
  }
  createFile(file, gameFileText([seededGame("Game", setup)]));
}

export function run(file: string | undefined, options: InitOptions): number {
  const setup = setupOf(options);
  // The mirror has the engine's own messages, and gives them without starting a compiler.
  const fault = problem(newGame(setup as Setup));
  if (fault) {
    printError(printable(fault));
    return EXIT.usage;
  }
  const path = file ?? DEFAULT_FILE;
  createGameFile(path, setup);
  print(`Wrote ${printable(path)}.`, ...nextSteps(path));
  return EXIT.ok;
}
