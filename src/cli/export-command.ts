import { Option } from "commander";
import { EXPORTERS } from "../formats/export.js";
import type { CommandEntry } from "./definition.js";

export const EXPORT: CommandEntry = {
  usage: "export <file>",
  summary: "print a game in another program's format, or as a link to the playground",
  options: (command) =>
    command
      .addOption(new Option("--format <format>", "what to write").choices(Object.keys(EXPORTERS)).makeOptionMandatory())
      .option("--game <name>", "the game to export (default: the file's last)")
      .option("--out <file>", "write a new file instead of printing")
      .option("--playground <address>", "where a link leads", "http://localhost:5173/"),
  load: () => import("./export.js"),
};
