// `typesweeper learn [DIR]`: copies the course, and follows the learner through it.
import { withCompiler } from "../../compiler/index.js";
import { follow, numberOf } from "../../course/route.js";
import { EXIT } from "../exit.js";
import { colors, print, printError } from "../output.js";
import { attend } from "./attend.js";
import { copyCourse } from "./copy.js";
import { defaultFolder, lessonIds, resetLesson } from "./folder.js";
import type { Page } from "./page.js";
import { checkLesson, firstUnsolved, focusedOn, lessonOf, lessonsPassed } from "./progress.js";
import { routesIn } from "./routes.js";
import { describeCopy, describeReset, drawHints, drawSolution } from "./screen.js";
import { Session } from "./session.js";

export interface Options {
  readonly lesson?: string;
  readonly route?: string;
  readonly short?: boolean;
  readonly type?: string;
  /** `true` for a bare `--hint`. */
  readonly hint?: string | true;
  readonly solution?: boolean;
  readonly reset?: boolean;
}

/** Longer lines of prose are hard to read. */
const WIDEST = 100;

export async function run(dir: string | undefined, options: Options): Promise<number> {
  const folder = dir || defaultFolder();
  const ids = lessonIds();
  const id = ids.find((each) => numberOf(each) === Number(options.lesson));
  const fault = faultIn(options, ids.length) ?? faultInType(options.type, id);
  if (fault) return refuse(fault);

  const page = (): Page => ({ folder, colors, width: Math.min(process.stdout.columns || WIDEST, WIDEST) });
  const copied = describeCopy(folder, copyCourse(folder));
  const { routes, notice: unfollowed } = routesIn(folder);
  const notice = [...copied, ...unfollowed];
  const routeName = options.short ? "short" : options.route;
  const route = routes.find(({ name }) => name === routeName);
  if (routeName !== undefined && !route) {
    print(...notice);
    return refuse(`--route takes ${routes.map(({ name }) => name).join(" or ")}, not "${routeName}"`);
  }
  const start = { id, type: options.type, route, routes, notice };

  await withCompiler(folder, async (compiler) => {
    if (id && options.reset) {
      print(...notice, describeReset(resetLesson(compiler, folder, id)));
    } else if (options.solution || options.hint) {
      const wanted = id ?? firstUnsolved(follow(route?.lessons ?? [], ids), lessonsPassed(compiler, folder, ids));
      const current = focusedOn(checkLesson(compiler, folder, wanted), options.type);
      const count = options.hint === true ? 1 : Number(options.hint);
      print(...notice, ...(options.solution ? drawSolution(current, page()) : drawHints(current, count, page())));
    } else if (process.stdin.isTTY && process.stdout.isTTY) {
      print(colors.dim("Checking your lessons…"));
      await attend(new Session(compiler, folder, start), page);
    } else {
      print(...new Session(compiler, folder, start).report(page()));
    }
  });
  return EXIT.ok;
}

function refuse(fault: string): number {
  printError(fault);
  return EXIT.usage;
}

function faultInType(type: string | undefined, id: string | undefined): string | undefined {
  if (type === undefined) return undefined;
  if (id === undefined) return "--type needs --lesson, to say which exercise";
  const types = [...new Set(lessonOf(id).hints.map(({ subject }) => subject))];
  return types.includes(type) ? undefined : `--type takes ${types.join(" or ")} in this lesson, not "${type}"`;
}

function faultIn({ lesson, route, short, hint, solution, reset }: Options, lessons: number): string | undefined {
  const isCount = (text: string): boolean => /^\d+$/.test(text) && Number(text) > 0;
  if (lesson !== undefined && !(isCount(lesson) && Number(lesson) <= lessons)) {
    return `--lesson takes a number from 1 to ${lessons}, not "${lesson}"`;
  }
  if (typeof hint === "string" && !isCount(hint)) {
    return `--hint takes the number of hints to show, not "${hint}". Name the folder before it.`;
  }
  if ([hint, solution, reset].filter(Boolean).length > 1) return "give only one of --hint, --solution and --reset";
  if (short && route !== undefined) return "give only one of --short and --route";
  if (reset && lesson === undefined) return "--reset needs --lesson, to say which exercise";
  return undefined;
}
