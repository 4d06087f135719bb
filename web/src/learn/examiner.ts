// Runs in the compiler's worker: the questions about a lesson, which src/course answers for the command too.
import ts from "typescript";
import type { Diagnostic } from "../../../src/compiler/compiler.js";
import { findAlias, type SyntaxNode } from "../../../src/compiler/outline.js";
import { typeReader } from "../../../src/compiler/value.js";
import { blame } from "../../../src/course/blame.js";
import { type Course, partsAfter, type Questions } from "../../../src/course/course.js";
import { examine, type Report } from "../../../src/course/examine.js";
import { type CompilerError, describeError, errors } from "../compiler/language.js";
import { type Files, open } from "../compiler/project.js";
import { FOLDER } from "./folder.js";

/** The learner's course: the files that are open in the editor, and the paths of all. */
export interface Work {
  readonly files: Files;
  readonly paths: readonly string[];
}

/** `found` collects the errors of each file that the last program was asked about. */
function courseOf({ files, paths }: Work, found = new Map<string, CompilerError[]>()): Course {
  return {
    has: (path) => paths.includes(FOLDER + path),
    open(sources, ask) {
      const supposed = sources.flatMap(({ path, text }) => (text === undefined ? [] : [[FOLDER + path, text]]));
      found.clear();
      return ask(questionsTo(open({ ...files, ...Object.fromEntries(supposed) }).getProgram() as ts.Program, found));
    },
  };
}

function questionsTo(program: ts.Program, found: Map<string, CompilerError[]>): Questions {
  const file = (path: string) => program.getSourceFile(FOLDER + path) as ts.SourceFile;
  const syntax = (path: string) => file(path) as unknown as SyntaxNode;
  const checker = program.getTypeChecker();
  const handleOf = typeReader<ts.Type, ts.Symbol>(checker, ts);
  const typeOf = (path: string, alias: string): ts.Type =>
    checker.getTypeAtLocation(findAlias(syntax(path), ts.SyntaxKind, alias) as ts.Node);

  const located = (path: string, all: readonly ts.Diagnostic[]): (Diagnostic & CompilerError)[] =>
    all
      .map(describeError)
      .map((error) => ({ ...error, column: file(path).getLineAndCharacterOfPosition(error.start).character + 1 }));
  const syntaxErrors = (path: string) => located(path, program.getSyntacticDiagnostics(file(path)));

  return {
    syntax,
    syntaxErrors,
    diagnostics(path) {
      const unparsed = syntaxErrors(path);
      const all = unparsed.length > 0 ? unparsed : located(path, program.getSemanticDiagnostics(file(path)));
      found.set(path, all);
      return all;
    },
    value: (path, alias) => handleOf(typeOf(path, alias)).value(),
    text: (path, alias) => handleOf(typeOf(path, alias)).text(),
  };
}

/** How a lesson stands, and what to underline: also in the file `shown`, unless an error makes it unsafe to check. */
export function examineLesson(asked: { work: Work; id: string; shown: string }): {
  report: Report;
  errors: CompilerError[];
} {
  const { work, id, shown } = asked;
  const found = new Map<string, CompilerError[]>();
  const report = examine(courseOf(work, found), [id])[0] as Report;
  const isDue = report.checked && !found.has(shown.slice(FOLDER.length));
  const others = isDue ? errors({ files: work.files, paths: [shown] }) : [];
  return { report, errors: [...[...found.values()].flat(), ...others] };
}

export const blameLesson = ({ work, report }: { work: Work; report: Report }): string | undefined =>
  blame(courseOf(work), report);

/** The text of parts.ts that takes these lessons' types from the learner. */
export const partsOwning = ({ work, ids }: { work: Work; ids: readonly string[] }): string =>
  partsAfter(courseOf(work), () => ids);
