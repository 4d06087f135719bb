// A learner's copy of the course, as the compiler sees it: a folder for the command, and texts for the playground.
import type { Compiler, Program, Source } from "../compiler/compiler.js";
import { ownParts, PARTS, useOwnParts } from "./parts.js";
import { type Tree, treeOf } from "./syntax.js";

/** Every path here is from the course's folder: `parts.ts`, `01-conditionals/exercise.ts`. */
export interface Course {
  has(path: string): boolean;
  /** As a compiler's `open`. */
  open<Answer>(files: readonly Source[], ask: (program: Questions) => Answer): Answer;
}

export type Questions = Pick<Program, "syntaxErrors" | "diagnostics" | "value" | "text" | "syntax">;

export const exerciseOf = (id: string): string => `${id}/exercise.ts`;

/** `at` turns a path from the course's folder into the compiler's, and `exists` takes one of those. */
export function courseAt(compiler: Compiler, at: (path: string) => string, exists: (path: string) => boolean): Course {
  const questionsTo = (program: Program): Questions => ({
    syntax: (path) => program.syntax(at(path)),
    syntaxErrors: (path) => program.syntaxErrors(at(path)),
    diagnostics: (path) => program.diagnostics(at(path)),
    value: (path, alias) => program.value(at(path), alias),
    text: (path, alias) => program.text(at(path), alias),
  });
  return {
    has: (path) => exists(at(path)),
    open(files, ask) {
      const sources = files.map((file) => ({ ...file, path: at(file.path) }));
      return compiler.open(sources, (program) => ask(questionsTo(program)));
    },
  };
}

/** The same course, as if these files had these texts. Nothing is written. */
export const supposing = (course: Course, texts: readonly Source[]): Course => ({
  has: course.has,
  open(files, ask) {
    const isGiven = ({ path }: Source): boolean => files.some((file) => file.path === path && file.text !== undefined);
    const sources = new Map([...files, ...texts.filter((text) => !isGiven(text))].map((file) => [file.path, file]));
    return course.open([...sources.values()], ask);
  },
});

const readParts = <Answer>(course: Course, read: (tree: Tree) => Answer): Answer =>
  course.open([{ path: PARTS }], (program) => read(treeOf(program, PARTS)));

/** The lessons whose parts are the learner's own. */
export const partsOwned = (course: Course): string[] => (course.has(PARTS) ? readParts(course, ownParts) : []);

/** The text of parts.ts after a change to which lessons' parts are the learner's own. */
export const partsAfter = (course: Course, change: (own: string[]) => readonly string[]): string =>
  readParts(course, (tree) => useOwnParts(tree, change(ownParts(tree))));
