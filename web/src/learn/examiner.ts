// Runs in the compiler's worker: the questions about a lesson, which src/course answers for the command too.
import ts from "typescript";
import { libraryCompiler } from "../../../src/compiler/library.js";
import { blame } from "../../../src/course/blame.js";
import { type Course, courseAt, partsAfter, partsOwned } from "../../../src/course/course.js";
import { examine, type Report } from "../../../src/course/examine.js";
import { type CompilerError, describeError } from "../compiler/language.js";
import { type Files, open } from "../compiler/project.js";
import { FOLDER } from "./folder.js";

/** The learner's course: the files that are open in the editor, and the paths of all. */
export interface Work {
  readonly files: Files;
  readonly paths: readonly string[];
}

/** Its programs are the language service's, so a hover finds the types that a check has computed. */
function courseOf({ files, paths }: Work): Course {
  const compiler = libraryCompiler(ts, (sources) => {
    const supposed = sources.flatMap(({ path, text }) => (text === undefined ? [] : [[path, text]]));
    return open({ ...files, ...Object.fromEntries(supposed) }).getProgram();
  });
  return courseAt(
    compiler,
    (path) => FOLDER + path,
    (path) => paths.includes(path),
  );
}

/** How a lesson stands, and what to underline in the file that is shown, if one is. */
export function examineLesson({ work, id, shown }: { work: Work; id: string; shown?: string }): {
  report: Report;
  errors: CompilerError[];
} {
  const report = examine(courseOf(work), [id])[0] as Report;
  // While an error keeps the checks from running, any other file might run away.
  if (!shown || (!report.checked && !report.grade.errors.some(({ file }) => FOLDER + file === shown)))
    return { report, errors: [] };
  // No new files: the service still holds those that were examined.
  const service = open({});
  const unparsed = service.getSyntacticDiagnostics(shown);
  return {
    report,
    errors: (unparsed.length > 0 ? unparsed : service.getSemanticDiagnostics(shown)).map(describeError),
  };
}

export const blameLesson = ({ work, report }: { work: Work; report: Report }): string | undefined =>
  blame(courseOf(work), report);

export const readParts = ({ work }: { work: Work }): string[] => partsOwned(courseOf(work));

/** The text of parts.ts that takes these lessons' types from the learner. */
export const partsOwning = ({ work, ids }: { work: Work; ids: readonly string[] }): string =>
  partsAfter(courseOf(work), () => ids);
