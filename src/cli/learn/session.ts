// The state of a watching `learn`: what each key and each saved file does to it, and what it shows.
import type { Compiler } from "../../compiler/index.js";
import { stuckOn } from "../../course/grade.js";
import { follow } from "../../course/route.js";
import { editParts, lessonIds, resetLesson, routes } from "./folder.js";
import { type Page, stack } from "./page.js";
import { checkLesson, firstUnsolved, lessonsPassed, type Standing } from "./progress.js";
import {
  describeOwnTypes,
  describeReset,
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
  /** The lessons to take first. */
  readonly route?: readonly number[];
  readonly notice?: readonly string[];
}

export class Session {
  private passed: readonly string[];
  /** The lesson on the screen, or the one that is marked in the list. */
  private id: string;
  /** How that lesson stood when it was last checked. */
  private current: Standing;
  private route: readonly number[];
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
    { id, route = [], notice = [] }: Start = {},
  ) {
    this.route = route;
    this.notice = notice;
    this.passed = lessonsPassed(compiler, folder, lessonIds());
    this.id = id ?? firstUnsolved(this.order, this.passed);
    this.current = checkLesson(compiler, folder, this.id);
  }

  private get order(): string[] {
    return follow(this.route, lessonIds());
  }

  private get hintKey(): string {
    return `${this.id} ${stuckOn(this.current.grade)}`;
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
    this.recheck(this.current.own.includes(id) ? lessonIds().filter((other) => other >= id) : ids);
  }

  /** Checks the lesson on the screen again, and these too. */
  private recheck(ids: readonly string[] = []): void {
    const others = ids.filter((id) => id !== this.id);
    this.current = checkLesson(this.compiler, this.folder, this.id);
    this.passed = [
      ...this.passed.filter((id) => id !== this.id && !others.includes(id)),
      ...lessonsPassed(this.compiler, this.folder, others),
      ...(this.current.grade.passed ? [this.id] : []),
    ].sort();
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
    this.route = this.route.length > 0 ? [] : routes().short;
    this.id = firstUnsolved(this.order, this.passed);
    const lessons = `lessons ${this.route.join(", ")}, then the others`;
    this.notice = [this.route.length > 0 ? `The short route to the flood: ${lessons}.` : "Every lesson, in order."];
  }

  /** The notice, the progress and the lesson: all that is printed without a terminal. */
  report(page: Page): string[] {
    return stack(this.notice, [drawProgress(this.passed, this.route, page)], drawLesson(this.current, page));
  }

  draw(page: Page, rows: number = Number.POSITIVE_INFINITY): string[] {
    const { colors } = page;
    const keys = (...pairs: string[]): string =>
      pairs.map((pair) => colors.bold(pair.charAt(0)) + colors.dim(pair.slice(1))).join("  ");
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
            keys("h hint", "t text", "s solution", "r reset", "n next", "p previous"),
            keys("l list", this.route.length > 0 ? "f full route" : "f short route", parts, "q quit"),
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
