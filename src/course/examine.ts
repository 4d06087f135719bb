// Asks the compiler how lessons stand, and what the learner's types draw.
//
// The order of the questions matters. A misspelt name stands for `any`, which takes both branches of every condition,
// so a loop with one in it can keep the compiler busy for a minute. Finding the name takes no time. So nothing is
// evaluated until the learner's files are free of errors.
import type { Source } from "../compiler/compiler.js";
import { adviseOnFailures } from "./advice.js";
import { readChecks } from "./checks.js";
import { type Course, exerciseOf, type Questions, supposing } from "./course.js";
import { type Remaining, remainingIn, subjectsOf } from "./focus.js";
import { type Grade, grade, type Slip } from "./grade.js";
import { ownParts, PARTS, usesParts } from "./parts.js";
import { linesOf, type Picture } from "./picture.js";
import { missing, slipsIn } from "./slips.js";
import { declaredBy, type Node, rewrite, statementsOf, type Tree, treeOf } from "./syntax.js";

export interface Report extends Remaining {
  /** The lesson's folder name, such as `04-numbers`. */
  readonly id: string;
  readonly grade: Grade;
  /** Whether the checks were run. If not, the grade holds only the errors that kept them from it. */
  readonly checked: boolean;
  /** For each type that fails, any line of Markdown on its first failing check. */
  readonly advice: Readonly<Record<string, string | undefined>>;
  /** The lesson's `Board`, then the games of its play.ts once it passes, and the aliases named `Try…` that are grids. */
  readonly pictures: readonly Picture[];
  /** Those of them that are no picture, as the compiler prints them. */
  readonly printed: readonly { readonly name: string; readonly text: string }[];
  /** The lessons whose parts are the learner's own. */
  readonly own: readonly string[];
}

/** The alias of a lesson's board.ts. */
export const BOARD = "Board";

/** The files that decide how a lesson stands and what it shows. */
export const filesOf = (id: string): string[] =>
  ["exercise", "checks", "board", "play"].map((name) => `${id}/${name}.ts`);

const isTry = (name: string | undefined): boolean => name?.startsWith("Try") === true;

/** The declarations that can be shown: aliases without a type parameter. */
const aliasesIn = (tree: Tree): Node[] =>
  statementsOf(tree).filter((node) => node.type && !node.typeParameters && /^(export )?type\s/.test(node.getText()));

/** The lessons that pass. Nothing is drawn, which saves time. */
export const passing = (course: Course, ids: readonly string[]): string[] =>
  withLessons(course, ids, (program, own) => ids.filter((id) => gradeLesson(course, program, id, own).grade.passed));

export const examine = (course: Course, ids: readonly string[]): Report[] =>
  withLessons(course, ids, (program, own) => ids.map((id) => examineLesson(course, program, id, own)));

/** Opens the lessons as one program, so that they share the work on their parts. */
function withLessons<Answer>(
  course: Course,
  ids: readonly string[],
  ask: (program: Questions, own: string[]) => Answer,
): Answer {
  const files = [PARTS, ...ids.flatMap(filesOf)].filter(course.has).map((path) => ({ path }));
  const { own, drafts } = course.open(files, (program) => {
    const own = course.has(PARTS) ? ownParts(treeOf(program, PARTS)) : [];
    const exercises = [...new Set([...ids, ...own])].map(exerciseOf).filter(course.has);
    return { own, drafts: exercises.flatMap((path) => withoutTries(program, path)) };
  });
  // To find a file's errors the compiler evaluates its `Try…` aliases too, so they stay out of a file that has others.
  const hasErrors = (program: Questions) => drafts.filter(({ path }) => program.diagnostics(path).length > 0);
  const faulty = drafts.length > 0 ? supposing(course, drafts).open(files, hasErrors) : [];
  return supposing(course, faulty).open(files, (program) => ask(program, own));
}

/** The exercise with `never` for what each `Try…` asks, and all else in its place. Nothing, if it asks nothing. */
function withoutTries(program: Questions, path: string): Source[] {
  if (program.syntaxErrors(path).length > 0) return [];
  const tree = treeOf(program, path);
  const calls = aliasesIn(tree).flatMap((alias) => (isTry(declaredBy(alias)) ? (alias.type ?? []) : []));
  const blank = (call: Node): string => call.getText().replace(/./g, " ").replace(/^ {5}/, "never");
  const changes = calls.flatMap((call) => (/^.{5}/.test(call.getText()) ? [[call, blank(call)] as const] : []));
  return changes.length > 0 ? [{ path, text: rewrite(tree, changes) }] : [];
}

function gradeLesson(
  course: Course,
  program: Questions,
  id: string,
  own: readonly string[],
): Pick<Report, "grade" | "checked"> {
  const checksFile = `${id}/checks.ts`;
  const slipsOf = (file: string): Slip[] => (course.has(file) ? slipsIn(program, file) : [missing(file)]);
  const checks = course.has(checksFile) ? readChecks(treeOf(program, checksFile)) : [];

  const buildsOnParts = filesOf(id).some((file) => course.has(file) && usesParts(treeOf(program, file)));
  const earlier = own.filter((other) => other < id).map(exerciseOf);
  const inParts = buildsOnParts ? [...earlier, PARTS].flatMap(slipsOf).filter(({ subject }) => !isTry(subject)) : [];
  const errors = inParts.length > 0 ? inParts : slipsOf(exerciseOf(id));
  const checked = errors.length === 0;
  return { checked, grade: grade(checks, checked ? slipsOf(checksFile) : errors) };
}

function examineLesson(course: Course, program: Questions, id: string, own: readonly string[]): Report {
  const graded = gradeLesson(course, program, id, own);
  const shown = graded.checked ? showLesson(course, program, id, graded.grade.passed) : [];
  const exercise = course.has(exerciseOf(id)) ? treeOf(program, exerciseOf(id)) : undefined;
  const adviceOn = (type: string) => [type, exercise && adviseOnFailures(graded.grade, exercise, type)];
  return {
    ...graded,
    ...(exercise ? remainingIn(exercise, graded.grade) : { unfinished: [], unwritten: [] }),
    id,
    own,
    advice: Object.fromEntries(subjectsOf(graded.grade.failures).map(adviceOn)),
    pictures: shown.filter((each) => "lines" in each),
    printed: shown.filter((each) => "text" in each),
  };
}

type Shown = Picture | Report["printed"][number];

function showLesson(course: Course, program: Questions, id: string, passed: boolean): Shown[] {
  function show(file: string, isWanted: (name: string) => boolean): Shown[] {
    if (!course.has(file)) return [];
    // Until the lesson passes, it is no news that its board cannot be drawn.
    if (!passed) return showAliases(program, file, isWanted).filter((each) => "lines" in each);
    const [error] = program.diagnostics(file);
    if (!error) return showAliases(program, file, isWanted);
    return [{ name: `${file}:${error.line}`, text: `error TS${error.code}: ${error.message.split("\n")[0]}` }];
  }
  return [
    ...show(`${id}/board.ts`, (name) => name === BOARD),
    ...(passed ? show(`${id}/play.ts`, () => true) : []),
    ...showAliases(program, exerciseOf(id), isTry),
  ];
}

function showAliases(program: Questions, file: string, isWanted: (name: string) => boolean): Shown[] {
  const names = aliasesIn(treeOf(program, file)).flatMap((alias) => declaredBy(alias) ?? []);
  return names.filter(isWanted).map((name) => {
    const lines = linesOf(program.value(file, name));
    return lines ? { name, lines } : { name, text: program.text(file, name) };
  });
}
