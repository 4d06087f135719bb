import { type CommandEntry, wholeNumber, withBoardOptions } from "../definition.js";

export const BOT: CommandEntry = {
  usage: "bot <file>",
  summary: "have the compiler play each bot that a file exports, on the same seeds",
  options: (command) =>
    withBoardOptions(command)
      .option("--games <count>", "how many games each bot plays", wholeNumber(1), 50)
      .option("--seed <seed>", "the first of the seeds, which count up from it", wholeNumber(0), 1)
      .option("--timeout <seconds>", "how long one game may take", wholeNumber(1), 60)
      .option("--json", "print [{ bot, won, lost, stuck }]"),
  load: () => import("./index.js"),
};
