import { Option } from "commander";
import type { CommandEntry } from "../definition.js";

export const REVIEW: CommandEntry = {
  usage: "review <source>",
  summary: "list the guesses, blunders and wrong flags of a game file, or of a replay that import reads",
  options: (command) =>
    command
      .option("--game <name>", "the game to review (default: the file's last)")
      .option("--boards", "draw the board as it stood before each, with the cell marked")
      .addOption(
        new Option("--json", "print [{ move, text, kind, risk, reason }] for every move that opened cells").conflicts(
          "boards",
        ),
      ),
  load: () => import("./index.js"),
};
