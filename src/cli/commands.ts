import { Option } from "commander";
import { BOT } from "./bot/command.js";
import { type CommandEntry, wholeNumber, withBoardOptions } from "./definition.js";
import { EXPORT } from "./export/command.js";
import { IMPORT } from "./import/command.js";
import { LEARN } from "./learn/command.js";
import { REVIEW } from "./review/command.js";

export const COMMANDS: readonly CommandEntry[] = [
  {
    usage: "init [file]",
    summary: "write a new game file (default: game.ts), to play in an editor",
    options: (command) =>
      withBoardOptions(command)
        .option("--seed <seed>", "a whole number or a text (default: random)")
        .option("--theme <theme>", "the editor's symbols: ascii (default), shade (default with --live) or emoji")
        .option("--live", "a board that follows your typing in the editor; adds to .vscode/settings.json")
        .addOption(
          new Option("--bot", "a small bot, a game that it plays and a test (default file: bot.ts)").conflicts([
            "live",
            "daily",
          ]),
        )
        .addOption(
          new Option("--daily", "the playground's board of the day, opened").conflicts([
            "width",
            "height",
            "mines",
            "seed",
            "grid",
            "wrap",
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
        .option("--at <move>", "print the board as it stood after so many moves", wholeNumber(0))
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
  REVIEW,
  BOT,
  IMPORT,
  EXPORT,
  LEARN,
];
