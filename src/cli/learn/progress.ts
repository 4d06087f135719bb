// Asks the compiler how each lesson stands. Progress is stored nowhere: it is what the learner's files prove.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type Compiler, Opaque, type Program } from "../../compiler/index.js";
import { type Diagnostic, type Grade, grade } from "../../course/grade.js";
import { type Hint, type Lesson, readLesson } from "../../course/lesson.js";
import { ORIGINAL } from "./folder.js";

export interface Standing {
  /** The lesson's folder name, such as `04-numbers`. */
  readonly id: string;
  readonly lesson: Lesson;
  readonly grade: Grade;
  /** The grade's errors, each with its place in the source. */
  readonly slips: readonly Slip[];
  /** Whether the exercise is there and free of syntax errors. If not, its checks say nothing. */
  readonly parses: boolean;
  /** What the exercise's aliases named `Try…` come to: a hover for the terminal. */
  readonly tries: readonly { readonly name: string; readonly type: string }[];
  /** The games of the lesson's play.ts, if it has one, once the lesson passes. */
  readonly games: readonly Game[];
}

export interface Game {
  readonly name: string;
  /** Its properties, as a hover lists them. */
  readonly lines: readonly string[];
}

export interface Slip extends Diagnostic {
  /** The line at fault. */
  readonly source: string;
  /** The type in which it stands. */
  readonly subject: string | undefined;
}

const filesOf = (id: string): string[] => ["parts.ts", join(id, "exercise.ts"), join(id, "checks.ts")];
const textOf = (path: string): string => (existsSync(path) ? readFileSync(path, "utf8") : "");

/** Checks these lessons of the course in `folder`, as one program, so that they share the work on their parts. */
export function checkLessons(compiler: Compiler, folder: string, ids: readonly string[]): Standing[] {
  const paths = [...new Set(ids.flatMap((id) => [...filesOf(id), join(id, "play.ts")]))].map((file) =>
    join(folder, file),
  );
  const sources = paths.filter((path) => existsSync(path)).map((path) => ({ path }));
  return compiler.open(sources, (program) => ids.map((id) => checkLesson(program, folder, id)));
}

function checkLesson(program: Program, folder: string, id: string): Standing {
  const diagnostics = filesOf(id).flatMap((file) =>
    existsSync(join(folder, file))
      ? program.diagnostics(join(folder, file)).map((diagnostic) => ({ ...diagnostic, file }))
      : [{ file, line: 1, code: 6053, message: "The file is missing. Start again to get a fresh one." }],
  );
  const result = grade(textOf(join(folder, id, "checks.ts")), diagnostics);
  const exercise = join(folder, id, "exercise.ts");
  const parses = existsSync(exercise) && program.syntaxErrors(exercise).length === 0;
  const tried = parses ? program.outline(exercise).filter(({ name }) => name.startsWith("Try")) : [];
  return {
    id,
    lesson: readLesson(readFileSync(join(ORIGINAL, id, "README.md"), "utf8")),
    grade: result,
    slips: result.errors.map((error) => locate(error, textOf(join(folder, error.file)))),
    parses,
    tries: tried.map(({ name }) => ({ name, type: program.text(exercise, name) })),
    games: result.passed ? readGames(program, join(folder, id, "play.ts")) : [],
  };
}

function readGames(program: Program, path: string): Game[] {
  if (!existsSync(path)) return [];
  const [error] = program.diagnostics(path);
  if (error) return [{ name: `play.ts:${error.line} error TS${error.code}`, lines: error.message.split("\n") }];
  return program.outline(path).map(({ name }) => {
    const board = program.value(path, name);
    const isBoard = typeof board === "object" && board !== null && !(board instanceof Opaque);
    const lines = isBoard ? Object.entries(board).map(([key, text]) => `${key}: ${text}`) : [program.text(path, name)];
    return { name, lines };
  });
}

/** By the text and not the syntax tree, which a syntax error may have torn. */
function locate(error: Diagnostic, text: string): Slip {
  const above = text.split(/\r?\n/).slice(0, error.line);
  const subject = above.map((line) => /^(?:export )?type (\w+)/.exec(line)?.[1]).findLast(Boolean);
  return { ...error, source: above.at(-1)?.trim() ?? "", subject };
}

/** The place of the first lesson that does not pass, or of the last one when all do. */
export function firstUnsolved(course: readonly Standing[]): number {
  const index = course.findIndex(({ grade }) => !grade.passed);
  return index === -1 ? course.length - 1 : index;
}

/** The type that the screen shows to be wrong: an error comes before a failing check. */
export const stuckOn = ({ slips, grade }: Standing): string | undefined => (slips[0] ?? grade.failures[0])?.subject;

/** The hints for that type, the gentlest first. */
export function hintsNeeded(standing: Standing): Hint[] {
  return standing.lesson.hints.filter(({ subject }) => subject === stuckOn(standing));
}
