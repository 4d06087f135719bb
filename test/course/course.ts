import { readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript-5.9";
import { copyCourse } from "../../src/cli/learn/copy.js";
import { editParts, lessonIds, ORIGINAL } from "../../src/cli/learn/folder.js";
import { withCompiler } from "../../src/compiler/index.js";
import { readChecks } from "../../src/course/checks.js";
import { subjectsOf } from "../../src/course/focus.js";
import { readLesson } from "../../src/course/lesson.js";
import { bodiesOf, declaredBy, rewrite } from "../../src/course/syntax.js";
import { project } from "../compiler/projects.js";

export const IDS = lessonIds();

/** One compiler of each API. */
export const COMPILERS = ["typescript-5.9", "typescript"];

const OLDER = ["typescript-5.4", "typescript-5.9", "typescript-6.0", "typescript-7.0"];

/**
 * Each older compiler with its share of some items. Another `turn` gives each a different share, so that a lesson meets
 * several compilers in different tests. With `EVERY_COMPILER=1`, each of them gets every item.
 */
export const dealt = <Item>(items: Item[], turn: number) =>
  OLDER.map((name, seat): [string, Item[]] => [
    name,
    items.filter((_, index) => process.env.EVERY_COMPILER || (index + turn) % OLDER.length === seat),
  ]);

/** A file of the course as it is handed out. */
export const original = (...path: string[]) => readFileSync(join(ORIGINAL, ...path), "utf8");

/** A lesson, without the padding in its tables. */
export const lesson = (id: string) =>
  readLesson(original(id, "README.md").replace(/^\|.*/gm, (row) => row.replace(/ +/g, " ")));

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

/** The types that a lesson asks for. */
export const askedIn = (id: string) => subjectsOf(checksOf(id));

/** The solution, with the body that `bodyOf` gives, if any, for each type that is asked for. A list has one for each member. */
export function answer(id: string, bodyOf) {
  const asked = askedIn(id);
  const file = parse(original(id, "solution.ts"));
  const changes = file.statements.flatMap((statement) => {
    const body = asked.includes(declaredBy(statement)) && bodyOf(declaredBy(statement));
    return body ? bodiesOf(statement).map((node, member) => [node, [body].flat().at(member) ?? body]) : [];
  });
  return rewrite(file, changes);
}

/** Takes the parts of these lessons from the learner's exercises, and all others from the solutions. */
export const useOwnTypes = (folder: string, ids: string[]) =>
  withCompiler(folder, (compiler) => editParts(compiler, folder, () => ids));
