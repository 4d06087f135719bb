import { readFileSync } from "node:fs";
import { join } from "node:path";
import { copyCourse, editParts, lessonIds, ORIGINAL } from "../../src/cli/learn/folder.js";
import { readChecks } from "../../src/course/grade.js";
import { project } from "../compiler/projects.js";

export const IDS = lessonIds();

/** The compilers that the course promises: 5.9 is also the playground's. */
export const COMPILERS = ["typescript-5.9", "typescript"];

/** A file of the course as it is handed out. */
export const original = (...path: string[]) => readFileSync(join(ORIGINAL, ...path), "utf8");

/** A learner's fresh copy, outside the checkout, served by that compiler. */
export function freshCourse(compiler = "typescript") {
  const folder = join(project(compiler), "course");
  copyCourse(folder);
  return folder;
}

/** The fenced blocks of one language. */
export const blocks = (markdown: string, language: string) =>
  [...markdown.matchAll(/^```(\w+)\n(.*?)^```$/gms)].filter((block) => block[1] === language).map((block) => block[2]);

/** A lesson's checks, as it is handed out. */
export const checksOf = (id: string) => readChecks(original(id, "checks.ts"));

/** Takes the parts of these lessons from the learner's exercises, and all others from the solutions. */
export const useOwnTypes = async (folder: string, ids: string[]) => editParts(folder, () => ids);
