// The state of a watching `learn`: what each key and each saved file does to it, and what it shows.
import type { Compiler } from "../../compiler/index.js";
import { editParts, lessonIds, partsOwned, resetLesson } from "./folder.js";
import { checkLessons, type Standing, stuckOn } from "./progress.js";
import {
  describeOwnTypes,
  describeReset,
  drawHints,
  drawLesson,
  drawList,
  drawProgress,
  drawSolution,
  drawText,
  type Page,
} from "./screen.js";

type Panel = "checks" | "text" | "solution" | "list" | "reset?";

const PANEL_KEYS: Readonly<Record<string, Panel>> = { t: "text", s: "solution", l: "list", r: "reset?" };

export class Session {
  private panel: Panel = "checks";
  /** How many hints have been asked for, by lesson and type. */
  private readonly hintsAsked = new Map<string, number>();
  /** A reset writes the exercise, and that save must not wipe the notice of where the old one is kept. */
  private justReset = false;

  constructor(
    private readonly compiler: Compiler,
    private readonly folder: string,
    private course: readonly Standing[],
    private place: number,
    /** Shown until the next key or save. */
    private notice: readonly string[] = [],
  ) {}

  private get current(): Standing {
    return this.course[this.place] as Standing;
  }

  private get hintKey(): string {
    return `${this.current.id} ${stuckOn(this.current)}`;
  }

  /** `key` is a name from `node:readline`, such as `"h"` or `"left"`. */
  press(key: string): void {
    const { panel } = this;
    this.notice = [];
    this.panel = "checks";
    if (panel === "reset?") {
      if (key === "y") this.reset();
    } else if (["n", "p", "right", "left", "down", "up"].includes(key)) {
      const step = ["n", "right", "down"].includes(key) ? 1 : -1;
      this.place = Math.min(Math.max(this.place + step, 0), this.course.length - 1);
      if (panel === "list") this.panel = panel;
      // Its parts may be the learner's own, and may have changed since it was last checked.
      this.recheck([this.current.id]);
    } else if (key === "h") {
      this.hintsAsked.set(this.hintKey, (this.hintsAsked.get(this.hintKey) ?? 0) + 1);
    } else if (key === "o") {
      this.switchParts();
    } else if (PANEL_KEYS[key] !== panel) {
      this.panel = PANEL_KEYS[key] ?? "checks";
    }
  }

  /** These lessons' files were saved. When it is just one, the learner is at work on it, so go there. */
  saved(ids: readonly string[]): void {
    const [id = ""] = ids;
    const isBuiltOn = partsOwned(this.folder).includes(id);
    this.recheck(isBuiltOn ? lessonIds().filter((other) => other >= id) : ids);
    this.panel = "checks";
    if (ids.length > 1) return;
    this.place = lessonIds().indexOf(id);
    if (!this.justReset) this.notice = [];
    this.justReset = false;
  }

  private recheck(ids: readonly string[]): void {
    const fresh = checkLessons(this.compiler, this.folder, ids);
    this.course = this.course.map((old) => fresh.find(({ id }) => id === old.id) ?? old);
  }

  private reset(): void {
    this.notice = [describeReset(resetLesson(this.folder, this.current.id))];
    this.justReset = true;
    this.hintsAsked.clear();
    this.recheck([this.current.id]);
  }

  private switchParts(): void {
    const passed = this.course.filter(({ grade }) => grade.passed).map(({ id }) => id);
    editParts(this.folder, (own) => (own.length > 0 ? [] : passed));
    this.recheck(lessonIds());
    const broken = this.course.filter(({ id, grade }) => passed.includes(id) && !grade.passed);
    this.notice = describeOwnTypes(partsOwned(this.folder), broken);
  }

  draw(page: Page): string[] {
    const { colors } = page;
    const keys = (...pairs: string[]): string =>
      pairs.map((pair) => colors.bold(pair.charAt(0)) + colors.dim(pair.slice(1))).join("  ");
    const back = colors.dim("Scroll up for the beginning. Enter goes back to the checks.");
    if (this.panel === "text") return [...drawText(this.current, page), "", back];
    if (this.panel === "solution") return [...drawSolution(this.current, page), "", back];
    if (this.panel === "list")
      return [
        ...drawList(this.course, this.current, page),
        "",
        `${keys("n next", "p previous")}  ${colors.dim("Enter opens the lesson.")}`,
      ];

    const ownsParts = partsOwned(this.folder).length > 0;
    const asked = this.hintsAsked.get(this.hintKey);
    const footer =
      this.panel === "reset?"
        ? [colors.yellow("Reset exercise.ts? Your version will be kept beside it. (y/n)")]
        : [
            keys("h hint", "t text", "s solution", "r reset", "n next", "p previous"),
            keys("l list", ownsParts ? "o use the solutions' types" : "o use my own types", "q quit"),
          ];
    return [
      [drawProgress(this.course, page)],
      drawLesson(this.current, page),
      asked ? drawHints(this.current, asked, page) : [],
      this.notice.length > 0 ? this.notice : [colors.dim(this.advice())],
      footer,
    ]
      .filter((block) => block.length > 0)
      .flatMap((block, index) => (index === 0 ? block : ["", ...block]));
  }

  private advice(): string {
    if (this.course.every(({ grade }) => grade.passed)) {
      return "That is the whole course. The game that you wrote is in lesson 17.";
    }
    return this.current.grade.passed
      ? "Press s to compare with the solution, or n for the next lesson."
      : "Save the exercise, and it is checked again.";
  }
}
