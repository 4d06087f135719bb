import { type CommandEntry, wholeNumber } from "../definition.js";

export const IMPORT: CommandEntry = {
  usage: "import <source>",
  summary: "print a game file for another program's replay, board or position",
  options: (command) =>
    command
      .option("--out <file>", "write a new file instead of printing")
      .option("--mines <count>", "the mine total of a position that does not give it", wholeNumber(0))
      .option("--trim", "leave out a replay's moves that did nothing")
      .addHelpText(
        "after",
        `
The source is a file, a game ID or link, or - for standard input.
Replays: AVF, RMV, EVF, RAWVF. Boards: MBF, .board, Tatham, PTTACG, Discord, a grid, a sheet, a position.`,
      ),
  load: () => import("./index.js"),
};
