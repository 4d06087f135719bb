import { readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript-5.9";
import { copyCourse } from "../../src/cli/learn/copy.js";
import { editParts, lessonIds, ORIGINAL } from "../../src/cli/learn/folder.js";
import { withCompiler } from "../../src/compiler/index.js";
import { readChecks } from "../../src/course/checks.js";
import { project } from "../compiler/projects.js";

export const IDS = lessonIds();

/** One compiler of each API. */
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

export const parse = (text: string) => ts.createSourceFile("file.ts", text, ts.ScriptTarget.Latest, true);

/** A lesson's checks, as it is handed out. */
export const checksOf = (id: string) => readChecks(parse(original(id, "checks.ts")));

/** Takes the parts of these lessons from the learner's exercises, and all others from the solutions. */
export const useOwnTypes = (folder: string, ids: string[]) =>
  withCompiler(folder, (compiler) => editParts(compiler, folder, () => ids));
