// `typesweeper learn [DIR]`: copies the course, and follows the learner through it.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { withCompiler } from "../../compiler/index.js";
import { EXIT } from "../exit.js";
import { colors, print, printable, printError } from "../output.js";
import { copyCourse, lessonIds, resetLesson } from "./folder.js";
import { checkLessons, firstUnsolved, type Standing } from "./progress.js";
import { describeReset, drawHints, drawLesson, drawProgress, drawSolution, type Page } from "./screen.js";
import { Session } from "./session.js";
import { attend } from "./terminal.js";

export interface Options {
  readonly lesson?: string;
  /** `true` for a bare `--hint`. */
  readonly hint?: string | true;
  readonly solution?: boolean;
  readonly reset?: boolean;
}

const DEFAULT_FOLDER = "typesweeper-course";

/** Longer lines of prose are hard to read. */
const WIDEST = 100;

export async function run(dir: string | undefined, options: Options): Promise<number> {
  const folder = dir || DEFAULT_FOLDER;
  const ids = lessonIds();
  const fault = faultIn(options, ids.length);
  if (fault) {
    printError(fault);
    return EXIT.usage;
  }

  const page = (): Page => ({ folder, colors, width: Math.min(process.stdout.columns || WIDEST, WIDEST) });
  const welcome = copyCourse(folder) ? describeCopy(folder) : [];

  const named = options.lesson === undefined ? undefined : ids[Number(options.lesson) - 1];
  if (named && options.reset) {
    print(describeReset(resetLesson(folder, named)));
    return EXIT.ok;
  }

  await withCompiler(folder, async (compiler) => {
    const course = checkLessons(compiler, folder, named && (options.hint || options.solution) ? [named] : ids);
    const place = named ? course.findIndex(({ id }) => id === named) : firstUnsolved(course);
    const current = course[place] as Standing;

    if (options.solution) {
      print(...drawSolution(current, page()));
    } else if (options.hint) {
      print(...drawHints(current, options.hint === true ? 1 : Number(options.hint), page()));
    } else if (process.stdin.isTTY && process.stdout.isTTY) {
      await attend(new Session(compiler, folder, course, place, welcome), page);
    } else {
      print(...welcome, drawProgress(course, page()), "", ...drawLesson(current, page()));
    }
  });
  return EXIT.ok;
}

function faultIn({ lesson, hint, solution, reset }: Options, lessons: number): string | undefined {
  const isCount = (text: string): boolean => /^\d+$/.test(text) && Number(text) > 0;
  if (lesson !== undefined && !(isCount(lesson) && Number(lesson) <= lessons)) {
    return `--lesson takes a number from 1 to ${lessons}, not "${lesson}"`;
  }
  if (typeof hint === "string" && !isCount(hint)) {
    return `--hint takes the number of hints to show, not "${hint}". Name the folder before it.`;
  }
  if ([hint, solution, reset].filter(Boolean).length > 1) return "give only one of --hint, --solution and --reset";
  if (reset && lesson === undefined) return "--reset needs --lesson, to say which exercise";
  return undefined;
}

function describeCopy(folder: string): string[] {
  const inProject = existsSync(join(folder, "../tsconfig.json"));
  return [
    `The course is copied to ${printable(folder)}. Open that folder in your editor.`,
    ...(inProject ? ['Its checks fail until you solve them: add it to "exclude" in your tsconfig.json.'] : []),
  ];
}
