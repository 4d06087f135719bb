import { type Command, InvalidArgumentError, Option } from "commander";
import { EXPORTERS } from "../formats/export.js";

/** A command's module. `run` takes the arguments in order, then the options, and returns the exit code. */
interface CommandModule {
  run(...parameters: never[]): number | Promise<number>;
}

export interface CommandEntry {
  /** The name and the arguments: `<required>`, `[optional]`. */
  readonly usage: string;
  readonly summary: string;
  readonly options?: (command: Command) => Command;
  /** Loaded on use, so that no command pays for another's imports. */
  readonly load: () => Promise<CommandModule>;
}

const wholeNumber =
  (least: number) =>
  (text: string): number => {
    if (/^\d{1,15}$/.test(text) && Number(text) >= least) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number, ${least} or more.`);
  };

export const COMMANDS: readonly CommandEntry[] = [
  {
    usage: "init [file]",
    summary: "write a new game file (default: game.ts), to play in an editor",
    options: (command) =>
      command
        .addOption(
          new Option("--level <level>", "easy, beginner (default), intermediate or expert").conflicts([
            "width",
            "height",
            "mines",
          ]),
        )
        .option("--width <columns>", "with --height and --mines, instead of --level", wholeNumber(1))
        .option("--height <rows>", "1 to 100, like the width", wholeNumber(1))
        .option("--mines <count>", "up to all cells but one", wholeNumber(0))
        .option("--seed <seed>", "a whole number or a text (default: random)")
        .option("--no-guess", "a board that logic alone can clear")
        .option("--theme <theme>", "the hover's symbols: ascii (default) or emoji")
        .option("--live", "a board that follows your typing in the editor; adds to .vscode/settings.json")
        .addOption(
          new Option("--daily", "the playground's board of the day, opened").conflicts([
            "width",
            "height",
            "mines",
            "seed",
          ]),
        ),
    load: () => import("./init.js"),
  },
  {
    usage: "play [file]",
    summary: "play a game file (default: game.ts) on screen, or from piped moves",
    options: (command) => command.option("--game <name>", "the game to play (default: the file's last)"),
    load: () => import("./play/index.js"),
  },
  {
    usage: "show <file>",
    summary: "print each game in a file",
    options: (command) =>
      command
        .option("--watch", "print again on every save")
        .option("--odds", "draw each hidden cell as its percent chance of a mine")
        .option("--json", "print [{ name, status, rows, minesLeft, problem }]"),
    load: () => import("./show.js"),
  },
  {
    usage: "check [files...]",
    summary: "check that files (or globs) compile, and that the compiler's boards are the mirror's",
    options: (command) =>
      command
        .option("--random <count>", "check that many generated games", wholeNumber(1))
        .option("--seed <seed>", "repeat a run of --random"),
    load: () => import("./check/index.js"),
  },
  {
    usage: "import <source>",
    summary: "print a game file for another program's replay, board or position",
    options: (command) =>
      command
        .option("--out <file>", "write a new file instead of printing")
        .option("--mines <count>", "the mine total of a position that does not give it", wholeNumber(0))
        .addHelpText(
          "after",
          `
The source is a file, a game ID or link, or - for standard input.
Replays: AVF, RMV, EVF, RAWVF. Boards: MBF, Tatham, PTTACG, Discord, a grid, a sheet, a position.`,
        ),
    load: () => import("./import/index.js"),
  },
  {
    usage: "export <file>",
    summary: "print a game in another program's format, or as a link to the playground",
    options: (command) =>
      command
        .addOption(
          new Option("--format <format>", "what to write").choices(Object.keys(EXPORTERS)).makeOptionMandatory(),
        )
        .option("--game <name>", "the game to export (default: the file's last)")
        .option("--out <file>", "write a new file instead of printing")
        .option("--playground <address>", "where a link leads", "http://localhost:5173/"),
    load: () => import("./export.js"),
  },
  {
    usage: "learn [dir]",
    summary: "take the course: copy it to dir (default typesweeper-course) and check it as you work",
    options: (command) =>
      command
        .option("--lesson <number>", "go to this lesson, not the first unsolved one")
        .option("--short", "take the short route: the flood first, the other lessons after it")
        .option("--hint [count]", "print the first hint, or so many, for the type that fails")
        .option("--solution", "print the solution, explained")
        .option("--reset", "hand the exercise of --lesson out afresh, keeping a copy of yours"),
    load: () => import("./learn/index.js"),
  },
];
