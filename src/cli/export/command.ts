import { Option } from "commander";
import { EXPORTERS, SHARERS } from "../../formats/export.js";
import type { CommandEntry } from "../definition.js";

const FORMATS = Object.keys({ ...EXPORTERS, ...SHARERS });

export const EXPORT: CommandEntry = {
  usage: "export <file>",
  summary: "print a game in another program's format, as a link, or as one file that needs nothing installed",
  options: (command) =>
    command
      .addOption(new Option("--format <format>", "what to write").choices(FORMATS).makeOptionMandatory())
      .option("--game <name>", "the game to export (default: the file's last, or all of a standalone file)")
      .option("--out <file>", "write a new file instead of printing")
      .option("--playground <address>", "where --format link leads", "http://localhost:5173/"),
  load: () => import("./index.js"),
};
