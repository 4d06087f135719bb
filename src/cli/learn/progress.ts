// How each lesson of a folder stands. Progress is stored nowhere: it is what the learner's files prove.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Compiler } from "../../compiler/index.js";
import { blame } from "../../course/blame.js";
import { exerciseOf } from "../../course/course.js";
import { examine, passing, type Report } from "../../course/examine.js";
import { focusOf } from "../../course/focus.js";
import { type Lesson, readLesson } from "../../course/lesson.js";
import { courseIn, ORIGINAL } from "./folder.js";

export interface Standing extends Report {
  readonly lesson: Lesson;
  /** The type whose failing checks and hints are shown. */
  readonly focus: string | undefined;
  /** The learner's own lesson that breaks this one, if `checkLesson` found one. */
  readonly culprit?: string;
}

export const lessonOf = (id: string): Lesson => readLesson(readFileSync(join(ORIGINAL, id, "README.md"), "utf8"));

export const checkLessons = (compiler: Compiler, folder: string, ids: readonly string[]): Standing[] =>
  examine(courseIn(compiler, folder), ids).map((report) => focusedOn({ ...report, lesson: lessonOf(report.id) }));

export const focusedOn = (standing: Omit<Standing, "focus">, chosen?: string): Standing => ({
  ...standing,
  focus: focusOf(standing, standing.lesson.inAnyOrder, chosen),
});

/** The lesson on the screen. Only that one is worth the further checks that look for a culprit. */
export function checkLesson(compiler: Compiler, folder: string, id: string): Standing {
  const standing = checkLessons(compiler, folder, [id])[0] as Standing;
  return { ...standing, culprit: blame(courseIn(compiler, folder), standing) };
}

/** Those of the lessons that pass. No exercise does as it is handed out, so the compiler is spared those. */
export function lessonsPassed(compiler: Compiler, folder: string, ids: readonly string[]): string[] {
  const isBegun = (file: string): boolean =>
    existsSync(join(folder, file)) && !readFileSync(join(folder, file)).equals(readFileSync(join(ORIGINAL, file)));
  const begun = ids.filter((id) => isBegun(exerciseOf(id)));
  return begun.length > 0 ? passing(courseIn(compiler, folder), begun) : [];
}

/** The first lesson that does not pass, or the last one when all do. */
export const firstUnsolved = (ids: readonly string[], passed: readonly string[]): string =>
  ids.find((id) => !passed.includes(id)) ?? (ids.at(-1) as string);
