import { existsSync } from "node:fs";
import { dirname, isAbsolute } from "node:path";
import { globSync, isDynamicPattern } from "tinyglobby";
import {
  type Compiler,
  describeError,
  type GameFile,
  GameReader,
  readGames,
  withCompiler,
} from "../../compiler/index.js";
import { typeText } from "../../formats/game-text.js";
import { shellWord } from "../advice.js";
import { EXIT } from "../exit.js";
import { about } from "../files.js";
import { readGameFile } from "../game-file.js";
import { colors, print, printable, printError } from "../output.js";
import { randomSeed } from "../setup.js";
import { faultOf } from "./compare.js";
import { compileErrors } from "./errors.js";
import { generateGame } from "./generate.js";
import { hideProgress, showProgress } from "./progress.js";

interface CheckOptions {
  readonly random?: number;
  readonly seed?: string;
}

const MOST_ERRORS = 10;

/** Runs `work`, and gives the message of any error in place of its result. */
function orMessage<Result>(work: () => Result): Result | string {
  try {
    return work();
  } catch (error) {
    return (error as Error).message;
  }
}

async function checkFile(compiler: Compiler, path: string): Promise<boolean> {
  const opened = orMessage(() =>
    about(path, () => {
      const file = readGameFile(path);
      return { file, games: readGames(compiler, file) };
    }),
  );
  if (typeof opened === "string") {
    printError(opened);
    return false;
  }
  const { file, games } = opened;
  const names = games.map(({ name }) => name);
  const errors = (await about(path, () => compileErrors(compiler, file, names))).map(describeError);
  const reader = new GameReader(compiler);
  const faults = games.flatMap((game) => {
    const { name } = game;
    const fault = orMessage(() => faultOf(reader, file, game));
    if (fault) printError(printable(`${path}: ${name}: ${fault}`));
    else if (errors.length === 0) print(`${colors.green("ok")} ${printable(`${path}: ${name}`)}`);
    return fault ?? [];
  });
  // A game's fault is often the compiler's error too, and is said once.
  const others = errors.filter((error) => !faults.some((fault) => error.includes(fault)));
  for (const error of others.slice(0, MOST_ERRORS)) printError(`${printable(path)}: ${error}`);
  if (others.length > MOST_ERRORS) printError(`${printable(path)}: and ${others.length - MOST_ERRORS} more errors`);
  return faults.length + errors.length === 0;
}

function checkRandom(compiler: Compiler, count: number, seed: string): boolean {
  const reader = new GameReader(compiler);
  let failures = 0;
  for (let number = 1; number <= count; number++) {
    showProgress(number - 1, count);
    const { setup, moves } = generateGame(`${number}:${seed}`);
    const type = `Minesweeper<${typeText(setup)}, ${typeText(moves)}>`;
    const file: GameFile = {
      path: "random.ts",
      text: `import type { Minesweeper } from "typesweeper"; type Game = ${type};`,
    };
    const fault = orMessage(() => faultOf(reader, file, { name: "Game" }));
    if (!fault) continue;
    failures++;
    hideProgress();
    printError(`random game ${number}: ${printable(fault)}\n  ${type}`);
  }
  hideProgress();
  const games = `${count} random ${count === 1 ? "game" : "games"} (TypeScript ${compiler.version}, --seed ${shellWord(seed)})`;
  if (failures > 0) printError(`the compiler and the mirror fail on ${failures} of ${games}`);
  else print(`${colors.green("ok")} the compiler and the mirror agree on ${games}`);
  return failures === 0;
}

/** The files that an argument names. Windows' shells expand no pattern, and no shell expands one in quotes. */
function expand(path: string): string[] {
  const pattern = process.platform === "win32" ? path.replaceAll("\\", "/") : path;
  if (existsSync(path) || !isDynamicPattern(pattern)) return [path];
  const ignore = pattern.includes("node_modules") ? [] : ["**/node_modules/**"];
  const found = globSync(pattern, { ignore, absolute: isAbsolute(pattern), expandDirectories: false });
  // A pattern that matches nothing is reported as a file that is missing.
  return found.length > 0 ? found.sort() : [path];
}

export async function run(paths: string[], { random, seed }: CheckOptions): Promise<number> {
  if (random === undefined && (paths.length === 0 || seed !== undefined)) {
    printError(seed === undefined ? "give a game file, or --random N" : "--seed goes with --random N");
    return EXIT.usage;
  }
  const results: boolean[] = [];
  for (const path of paths.flatMap(expand))
    results.push(await withCompiler(dirname(path), (compiler) => checkFile(compiler, path)));
  if (random !== undefined) {
    results.push(await withCompiler(".", (compiler) => checkRandom(compiler, random, seed ?? String(randomSeed()))));
  }
  return results.every(Boolean) ? EXIT.ok : EXIT.failed;
}
