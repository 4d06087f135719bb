import { dirname, parse } from "node:path";
import { errorIn, findBots } from "../../compiler/bots.js";
import { withCompiler } from "../../compiler/index.js";
import { typeText } from "../../formats/game-text.js";
import { newGame, problem, type Setup } from "../../mirror/internal.js";
import { ownCommand, shellPath } from "../advice.js";
import { hideProgress, showProgress } from "../check/progress.js";
import { EXIT } from "../exit.js";
import { about } from "../files.js";
import { readGameFile } from "../game-file.js";
import { colors, print, printable, printError, warn } from "../output.js";
import { type SetupOptions, setupOf } from "../setup.js";
import { Referee } from "./referee.js";
import { faultOf, noteOn, type Run, tableLines, toJson } from "./report.js";
import { firstCellOf } from "./starter.js";

interface BotOptions extends Omit<SetupOptions, "seed"> {
  readonly games: number;
  readonly seed: number;
  readonly timeout: number;
  readonly json?: boolean;
}

/** An overflow takes seconds. After this many in a row, or one game that never ends, a bot plays no more. */
const MOST_OVERFLOWS = 3;

const isHopeless = (endings: Run["endings"]): boolean =>
  endings.at(-1)?.kind === "silence" ||
  endings.slice(-MOST_OVERFLOWS).filter(({ kind }) => kind === "overflow").length === MOST_OVERFLOWS;

/** The type arguments of `Minesweeper` for one seed. */
function startOf(options: BotOptions, seed: number): string {
  const setup = setupOf({ ...options, seed: String(seed) });
  return `${typeText(setup)}, "${firstCellOf(setup)}"`;
}

async function playAll(referee: Referee, bot: string | undefined, options: BotOptions): Promise<Run> {
  const endings: Run["endings"][number][] = [];
  while (endings.length < options.games && !isHopeless(endings)) {
    showProgress(endings.length, options.games, printable(bot ?? "Autoplay"));
    const seed = options.seed + endings.length;
    endings.push({ ...(await referee.play({ bot, start: startOf(options, seed) })), seed });
  }
  hideProgress();
  return { bot, endings };
}

/** How to look at a game: one that was lost, or else any that was not won. */
function howToLook(path: string, runs: readonly Run[], options: BotOptions): string[] {
  const games = runs.flatMap(({ bot, endings }) => (bot ? endings.map((ending) => ({ ...ending, bot })) : []));
  const game =
    games.find(({ kind }) => kind === "lost") ?? games.find(({ kind }) => ["stuck", "idle", "problem"].includes(kind));
  if (!game) return [];
  const bot = game.bot === "default" ? `import("./${parse(path).name}.js").default` : game.bot;
  return [
    "",
    `To look at a game, import Autoplay, Minesweeper, Show and Trace in ${printable(path)}, and add:`,
    `  export type Seed${game.seed} = Show<Autoplay<Minesweeper<${startOf(options, game.seed)}>, ${bot}>>;`,
    `Hover over it, or over Trace<Seed${game.seed}>[1] for the step after the click, or run: ${ownCommand()} show ${shellPath(path)}`,
  ];
}

function printReport(path: string, runs: readonly Run[], version: string, options: BotOptions): void {
  const { games, seed } = options;
  const { seed: _, ...board } = Object(setupOf({ ...options, seed: "0" }));
  const seeds = games === 1 ? `seed ${seed}` : `seeds ${seed} to ${seed + games - 1}`;
  print(
    `${typeText(board)}, ${seeds}, from ${firstCellOf(board)}, on TypeScript ${version}`,
    "",
    ...tableLines(runs, colors),
    "",
    colors.dim(
      version.startsWith("7.0.")
        ? "The margin is for 95%. TypeScript 7.0 does not count instantiations; 7.1 and 6.0 do."
        : "The margin is for 95%. Instantiations are those of the median game; a hover has 5,000,000.",
    ),
    ...runs.flatMap((run) => noteOn(run, games)),
    ...howToLook(path, runs, options),
  );
}

export async function run(path: string, options: BotOptions): Promise<number> {
  const badSetup = problem(newGame(setupOf({ ...options, seed: "0" }) as Setup));
  if (badSetup) {
    printError(printable(badSetup));
    return EXIT.usage;
  }
  const { text } = about(path, () => readGameFile(path));
  const { bots, version } = await withCompiler(dirname(path), (compiler) => ({
    bots: about(path, () => findBots(compiler, { path, text })),
    version: compiler.version,
  }));
  for (const slip of bots.flatMap(({ slips }) => slips)) warn(`${path}: ${slip}`);
  const names = bots.map(({ name }) => name);

  const referee = new Referee({ path, text }, options.timeout);
  const runs: Run[] = [];
  try {
    for (const bot of options.json ? names : [...names, undefined]) runs.push(await playAll(referee, bot, options));
  } finally {
    referee.close();
  }

  if (options.json) print(printable(JSON.stringify(runs.map((each) => toJson(each, options.games)))));
  else printReport(path, runs, version, options);
  const faults = runs.flatMap((each) => {
    const fault = each.bot && faultOf(each, options.games);
    return fault ? `${path}: ${each.bot} ${fault}` : [];
  });
  for (const fault of faults) printError(printable(fault));
  if (faults.length > 0) return EXIT.failed;

  // The games may never have reached the member that is broken.
  const error = await withCompiler(dirname(path), (compiler) => errorIn(compiler, { path, text }));
  if (error) printError(printable(`${path}: these figures may mislead. ${error}`));
  return EXIT.ok;
}
