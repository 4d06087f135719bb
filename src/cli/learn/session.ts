// The state of a watching `learn`: what each key and each saved file does to it, and what it shows.
import type { Compiler } from "../../compiler/index.js";
import { follow } from "../../course/route.js";
import { printable } from "../output.js";
import { editParts, lessonIds, resetLesson } from "./folder.js";
import { type Page, stack } from "./page.js";
import { checkLesson, firstUnsolved, focusedOn, lessonsPassed, type Standing } from "./progress.js";
import type { Route } from "./routes.js";
import {
  describeOwnTypes,
  describeReset,
  describeRoute,
  drawHints,
  drawLesson,
  drawList,
  drawProgress,
  drawSolution,
  drawText,
} from "./screen.js";

type Panel = "checks" | "text" | "solution" | "list" | "reset?";

const PANEL_KEYS: Readonly<Record<string, Panel>> = { t: "text", s: "solution", l: "list", r: "reset?" };
const STEP_KEYS: Readonly<Record<string, number>> = { n: 1, right: 1, down: 1, p: -1, left: -1, up: -1 };

/** Under the list stand an empty line, the keys and the cursor. */
const BELOW_LIST = 3;

/** At most `count` items of a list, with that one as near their middle as can be. */
function around(ids: readonly string[], id: string, count: number): string[] {
  const first = Math.max(0, Math.min(ids.indexOf(id) - Math.floor(count / 2), ids.length - count));
  return ids.slice(first, first + count);
}

export interface Start {
  /** The lesson to show; by default the first on the route that does not pass. */
  readonly id?: string;
  /** The type to work on, if not the first that fails. */
  readonly type?: string;
  /** The route to take, and all that there are. */
  readonly route?: Route;
  readonly routes?: readonly Route[];
  readonly notice?: readonly string[];
}

export class Session {
  private passed: readonly string[];
  /** The lesson on the screen, or the one that is marked in the list. */
  private id: string;
  /** How that lesson stood when it was last checked. */
  private current: Standing;
  /** The type that the learner chose to work on. */
  private chosen: string | undefined;
  private route: Route | undefined;
  private readonly routes: readonly Route[];
  /** Shown until the next key or save. */
  private notice: readonly string[];
  private panel: Panel = "checks";
  /** How many hints have been asked for, by lesson and type. */
  private readonly hintsAsked = new Map<string, number>();
  /** A reset writes the exercise, and that save must not wipe the notice of where the old one is kept. */
  private justReset = false;

  constructor(
    private readonly compiler: Compiler,
    private readonly folder: string,
    { id, type, route, routes = [], notice = [] }: Start = {},
  ) {
    this.chosen = type;
    this.route = route;
    this.routes = routes;
    this.notice = notice;
    this.passed = lessonsPassed(compiler, folder, lessonIds());
    this.id = id ?? firstUnsolved(this.order, this.passed);
    this.current = focusedOn(checkLesson(compiler, folder, this.id), type);
  }

  private get order(): string[] {
    return follow(this.route?.lessons ?? [], lessonIds());
  }

  /** After the last route comes the whole course again. */
  private get nextRoute(): Route | undefined {
    return this.routes[this.route ? this.routes.indexOf(this.route) + 1 : 0];
  }

  private get hintKey(): string {
    return `${this.id} ${this.current.focus}`;
  }

  /** `key` is a name from `node:readline`, such as `"h"` or `"left"`. */
  press(key: string): void {
    const { panel } = this;
    this.notice = [];
    this.panel = "checks";
    // Stepping through the list checks nothing; any other key there opens the lesson.
    if (!STEP_KEYS[key]) this.catchUp();
    if (panel === "reset?") {
      if (key === "y") this.reset();
    } else if (STEP_KEYS[key]) {
      if (panel === "list") this.panel = panel;
      this.id = this.order[this.order.indexOf(this.id) + STEP_KEYS[key]] ?? this.id;
    } else if (key === "h") {
      this.hintsAsked.set(this.hintKey, (this.hintsAsked.get(this.hintKey) ?? 0) + 1);
    } else if (key === "tab") {
      this.chooseNextType();
    } else if (key === "o") {
      this.switchParts();
    } else if (key === "f") {
      this.switchRoute();
    } else if (PANEL_KEYS[key] !== panel) {
      this.panel = PANEL_KEYS[key] ?? "checks";
    }
    if (this.panel !== "list") this.catchUp();
  }

  private catchUp(): void {
    if (this.current.id !== this.id) this.recheck();
  }

  /** These lessons' files were saved. When it is just one, the learner is at work on it, so go there. */
  saved(ids: readonly string[]): void {
    const [id = ""] = ids;
    this.panel = "checks";
    if (ids.length === 1) {
      this.id = id;
      if (!this.justReset) this.notice = [];
      this.justReset = false;
    }
    const passedBefore = this.passed.includes(id);
    this.recheck(this.current.own.includes(id) ? lessonIds().filter((other) => other >= id) : ids);
    if (ids.length === 1 && !passedBefore && this.current.grade.passed) this.adopt(id);
  }

  /** For a learner who builds on their own types, a lesson that has come to pass joins the others. */
  private adopt(id: string): void {
    const before = this.current.own.length;
    if (before === 0) return;
    editParts(this.compiler, this.folder, (own) => [...own, id]);
    this.recheck();
    if (this.current.own.length > before) this.notice = ["parts.ts now takes this lesson's types from you too."];
  }

  /** Checks the lesson on the screen again, and these too. */
  private recheck(ids: readonly string[] = []): void {
    const others = ids.filter((id) => id !== this.id);
    if (this.current.id !== this.id) this.chosen = undefined;
    this.current = focusedOn(checkLesson(this.compiler, this.folder, this.id), this.chosen);
    this.passed = [
      ...this.passed.filter((id) => id !== this.id && !others.includes(id)),
      ...lessonsPassed(this.compiler, this.folder, others),
      ...(this.current.grade.passed ? [this.id] : []),
    ].sort();
  }

  private chooseNextType(): void {
    const { unfinished, focus = "" } = this.current;
    this.chosen = unfinished[unfinished.indexOf(focus) + 1] ?? unfinished[0];
    this.current = focusedOn(this.current, this.chosen);
  }

  private reset(): void {
    this.notice = [describeReset(resetLesson(this.compiler, this.folder, this.id))];
    this.justReset = true;
    this.hintsAsked.clear();
    this.recheck();
  }

  private switchParts(): void {
    const { passed } = this;
    editParts(this.compiler, this.folder, (own) => (own.length > 0 ? [] : passed));
    this.recheck(lessonIds());
    const broken = passed.filter((id) => !this.passed.includes(id));
    this.notice = describeOwnTypes(this.current.own, broken);
  }

  private switchRoute(): void {
    this.route = this.nextRoute;
    this.id = firstUnsolved(this.order, this.passed);
    this.notice = [describeRoute(this.route)];
  }

  /** The notice, the progress and the lesson: all that is printed without a terminal. */
  report(page: Page): string[] {
    return stack(this.notice, [drawProgress(this.passed, this.route, page)], drawLesson(this.current, page));
  }

  draw(page: Page, rows: number = Number.POSITIVE_INFINITY): string[] {
    const { colors } = page;
    const keys = (...pairs: string[]): string =>
      pairs.map((pair) => pair.replace(/^(\S+)(.*)/, (_, key, does) => colors.bold(key) + colors.dim(does))).join("  ");
    const back = colors.dim("Scroll up for the beginning. Enter goes back to the checks.");
    if (this.panel === "text") return stack(drawText(this.current, page), [back]);
    if (this.panel === "solution") return stack(drawSolution(this.current, page), [back]);
    if (this.panel === "list") {
      const footer = `${keys("n next", "p previous")}  ${colors.dim("Enter opens the lesson.")}`;
      const inSight = around(this.order, this.id, Math.max(1, rows - BELOW_LIST));
      return stack(drawList(inSight, this.passed, this.id, page), [footer]);
    }

    const parts = this.current.own.length > 0 ? "o use the solutions' types" : "o use my own types";
    const asked = this.hintsAsked.get(this.hintKey);
    return stack(
      [drawProgress(this.passed, this.route, page)],
      drawLesson(this.current, page),
      asked ? drawHints(this.current, asked, page) : [],
      this.notice.length > 0 ? this.notice : [colors.dim(this.nextStep())],
      this.panel === "reset?"
        ? [colors.yellow("Reset exercise.ts? Your version will be kept beside it. (y/n)")]
        : [
            keys("h hint", "Tab next type", "t text", "s solution", "r reset", "n next", "p previous"),
            keys("l list", `f ${printable(this.nextRoute?.name ?? "full")} route`, parts, "q quit"),
          ],
    );
  }

  private nextStep(): string {
    if (this.passed.length === lessonIds().length) {
      return "That is the whole course. The game that you wrote is in lesson 17.";
    }
    return this.current.grade.passed
      ? "Press s to compare with the solution, or n for the next lesson."
      : "Save the exercise, and it is checked again.";
  }
}
