// The panel under the exercise: the verdict, the failing checks, and hints.
import type { Diagnostic, Failure, Grade } from "../../../src/course/grade.js";
import type { Hint } from "../../../src/course/lesson.js";
import { byId, element, setText } from "../dom.js";
import { type Lesson, lessons } from "./course.js";
import { renderMarkdown } from "./prose.js";

const given = new Set<Hint>();
/** The hints for the first type that still fails. */
let offered: readonly Hint[] = [];

export function showVerdict(text: string, tone: "plain" | "good" | "bad"): void {
  setText(byId("verdict"), text);
  byId("verdict").dataset.tone = tone;
}

/** Says why there is no grade. */
export function showInstead(verdict: string, reason?: string): void {
  showVerdict(verdict, reason ? "bad" : "plain");
  byId("failures").replaceChildren(...(reason ? [element("li", { class: "error" }, reason)] : []));
  byId("hints").replaceChildren();
  byId("lesson-hint").hidden = byId("onward").hidden = true;
}

export function showGrade(lesson: Lesson, { passed, checks, failures, errors }: Grade): void {
  const passing = checks.length - failures.length;
  if (passed) showVerdict(`All ${checks.length} checks pass`, "good");
  else if (errors.length > 0) showVerdict(errors.length === 1 ? "1 error" : `${errors.length} errors`, "bad");
  else showVerdict(`${passing} of ${checks.length} checks pass`, "plain");
  byId("failures").replaceChildren(...errors.map(errorItem), ...failures.map(failureItem));
  byId("onward").hidden = !passed || lesson === lessons.at(-1);

  const hints = lesson.hints.filter(({ subject }) => subject === failures[0]?.subject);
  const changed = hints[0] !== offered[0] || byId("hints").childElementCount === 0;
  offered = hints;
  if (changed) showHints(lesson);
}

export function giveHint(lesson: Lesson): void {
  const next = offered.find((hint) => !given.has(hint));
  if (next) given.add(next);
  showHints(lesson);
  byId("findings").scrollTo(0, 0);
}

function showHints(lesson: Lesson): void {
  const shown = offered.filter((hint) => given.has(hint));
  const render = ({ subject, grade, text }: Hint) =>
    renderMarkdown(`**${subject}, hint ${grade} of ${offered.length}.** ${text}`, lesson);
  byId("hints").replaceChildren(...shown.map(render));
  byId("lesson-hint").hidden = offered.length === 0;
  byId<HTMLButtonElement>("lesson-hint").disabled = shown.length === offered.length;
}

const errorItem = ({ file, line, message }: Diagnostic): HTMLElement =>
  element("li", { class: "error" }, `${file.split("/").at(-1)}, line ${line}: ${message}`);

function failureItem({ expression, expected, got, note }: Failure): HTMLElement {
  const code = (kind: string, text: string) => element("code", { class: kind }, text);
  const outcome = element("p", {}, "expected ", code("expected", expected), ", got ", code("got", got));
  return element("li", {}, code("expression", expression), " ", outcome, ...(note ? [element("p", {}, note)] : []));
}
