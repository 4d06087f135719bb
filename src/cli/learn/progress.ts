// Asks the compiler how each lesson stands. Progress is stored nowhere: it is what the learner's files prove.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Compiler } from "../../compiler/index.js";
import { ORIGINAL } from "./folder.js";
import { type Grade, grade } from "./grade.js";
import { type Hint, type Lesson, readLesson } from "./lesson.js";

export interface Standing {
  /** The lesson's folder name, such as `04-numbers`. */
  readonly id: string;
  readonly lesson: Lesson;
  readonly grade: Grade;
}

/** Checks these lessons of the course in `folder`, as one program, so that they share the work on their parts. */
export function checkLessons(compiler: Compiler, folder: string, ids: readonly string[]): Standing[] {
  const filesOf = (id: string): string[] => ["parts.ts", join(id, "exercise.ts"), join(id, "checks.ts")];
  const isThere = (file: string): boolean => existsSync(join(folder, file));
  const sources = [...new Set(ids.flatMap(filesOf))].filter(isThere).map((file) => ({ path: join(folder, file) }));

  return compiler.open(sources, (program) =>
    ids.map((id) => {
      const diagnostics = filesOf(id).flatMap((file) =>
        isThere(file)
          ? program.diagnostics(join(folder, file)).map((diagnostic) => ({ ...diagnostic, file }))
          : [{ file, line: 1, code: 6053, message: "The file is missing. Start again to get a fresh one." }],
      );
      const checks = join(id, "checks.ts");
      return {
        id,
        lesson: readLesson(readFileSync(join(ORIGINAL, id, "README.md"), "utf8")),
        grade: grade(isThere(checks) ? readFileSync(join(folder, checks), "utf8") : "", diagnostics),
      };
    }),
  );
}

/** The place of the first lesson that does not pass, or of the last one when all do. */
export function firstUnsolved(course: readonly Standing[]): number {
  const index = course.findIndex(({ grade }) => !grade.passed);
  return index === -1 ? course.length - 1 : index;
}

/** The hints for the first type that fails, the gentlest first. */
export function hintsNeeded({ lesson, grade }: Standing): Hint[] {
  return lesson.hints.filter(({ subject }) => subject === grade.failures[0]?.subject);
}
