import type { CommandEntry } from "../definition.js";

export const LEARN: CommandEntry = {
  usage: "learn [dir]",
  summary: "take the course: copy it to dir (default typesweeper-course) and check it as you work",
  options: (command) =>
    command
      .option("--lesson <number>", "go to this lesson, not the first unsolved one")
      .option("--route <name>", "take the lessons of a route in routes.json first: hour, short or your own")
      .option("--short", "the same as --route short")
      .option("--type <name>", "show the checks or hints of this type, not of the first that fails")
      .option("--hint [count]", "print the first hint, or so many, for the type that fails")
      .option("--solution", "print the solution, explained")
      .option("--reset", "hand the exercise of --lesson out afresh, keeping a copy of yours"),
  load: () => import("./index.js"),
};
