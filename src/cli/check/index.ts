import { dirname } from "node:path";
import { type Compiler, type GameFile, readGames, withCompiler } from "../../compiler/index.js";
import { typeText } from "../../formats/game-text.js";
import { shellWord } from "../advice.js";
import { EXIT } from "../exit.js";
import { about } from "../files.js";
import { readGameFile } from "../game-file.js";
import { randomSeed } from "../init.js";
import { colors, print, printable, printError } from "../output.js";
import { faultOf } from "./compare.js";
import { generateGame } from "./generate.js";
import { hideProgress, showProgress } from "./progress.js";

interface CheckOptions {
  readonly random?: number;
  readonly seed?: string;
}

/** Runs `work`, and gives the message of any error in place of its result. */
function orMessage<Result>(work: () => Result): Result | string {
  try {
    return work();
  } catch (error) {
    return (error as Error).message;
  }
}

function checkFile(compiler: Compiler, path: string): boolean {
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
  const faults = opened.games.filter((game) => {
    const fault = orMessage(() => faultOf(compiler, opened.file, game));
    if (fault) printError(printable(`${path}: ${game.name}: ${fault}`));
    else print(`${colors.green("ok")} ${printable(`${path}: ${game.name}`)}`);
    return fault;
  });
  return faults.length === 0;
}

function checkRandom(compiler: Compiler, count: number, seed: string): boolean {
  let failures = 0;
  for (let number = 1; number <= count; number++) {
    showProgress(number - 1, count);
    const { setup, moves } = generateGame(`${number}:${seed}`);
    const type = `Minesweeper<${typeText(setup)}, ${typeText(moves)}>`;
    const file: GameFile = {
      path: "random.ts",
      text: `import type { Minesweeper } from "typesweeper"; type Game = ${type};`,
    };
    const fault = orMessage(() => readGames(compiler, file).map((game) => faultOf(compiler, file, game))[0]);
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

export async function run(paths: string[], { random, seed }: CheckOptions): Promise<number> {
  if (random === undefined && (paths.length === 0 || seed !== undefined)) {
    printError(seed === undefined ? "give a game file, or --random N" : "--seed goes with --random N");
    return EXIT.usage;
  }
  const results: boolean[] = [];
  for (const path of paths) results.push(await withCompiler(dirname(path), (compiler) => checkFile(compiler, path)));
  if (random !== undefined) {
    results.push(await withCompiler(".", (compiler) => checkRandom(compiler, random, seed ?? String(randomSeed()))));
  }
  return results.every(Boolean) ? EXIT.ok : EXIT.failed;
}
