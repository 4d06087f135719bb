// How each lesson of a folder stands. Progress is stored nowhere: it is what the learner's files prove.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Compiler } from "../../compiler/index.js";
import { blame } from "../../course/blame.js";
import { examine, type Report } from "../../course/examine.js";
import { type Lesson, readLesson } from "../../course/lesson.js";
import { courseIn, ORIGINAL } from "./folder.js";

export interface Standing extends Report {
  readonly lesson: Lesson;
  /** The learner's own lesson that breaks this one, once `withCulprit` has looked for it. */
  readonly culprit?: string;
}

export const checkLessons = (compiler: Compiler, folder: string, ids: readonly string[]): Standing[] =>
  examine(courseIn(compiler, folder), ids).map((report) => ({
    ...report,
    lesson: readLesson(readFileSync(join(ORIGINAL, report.id, "README.md"), "utf8")),
  }));

/** It takes several more checks, so it is only for the lesson on the screen. */
export const withCulprit = (compiler: Compiler, folder: string, standing: Standing): Standing => ({
  ...standing,
  culprit: blame(courseIn(compiler, folder), standing),
});

/** The first lesson that does not pass, or the last one when all do. */
export const firstUnsolved = (course: readonly Standing[]): Standing =>
  course.find(({ grade }) => !grade.passed) ?? (course.at(-1) as Standing);
