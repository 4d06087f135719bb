// The panel under the exercise: the verdict, the errors and failing checks, and hints.
import type { Report } from "../../../src/course/examine.js";
import type { Failure, Slip } from "../../../src/course/grade.js";
import { type Hint, hintsFor } from "../../../src/course/lesson.js";
import { numberOf } from "../../../src/course/route.js";
import { byId, element, setText } from "../dom.js";
import { addressOf, type Lesson, titleOf } from "./course.js";
import { FOLDER } from "./folder.js";
import { showPictures } from "./pictures.js";
import { renderMarkdown } from "./prose.js";

/** More failing checks than these are folded away, so that the board stays near. */
const MOST_SHOWN = 3;

const given = new Set<Hint>();
/** The hints for the type that the learner is stuck on. */
let offered: readonly Hint[] = [];

function showVerdict(text: string, tone: "plain" | "good" | "bad"): void {
  setText(byId("verdict"), text);
  byId("verdict").dataset.tone = tone;
}

/** What is on show is about a text that has changed since. */
export function showStale(): void {
  showVerdict("Checking…", "plain");
  for (const id of ["failures", "pictures"]) byId(id).toggleAttribute("data-stale", true);
  byId<HTMLButtonElement>("onward").disabled = true;
}

export function clearResults(): void {
  for (const id of ["hints", "culprit", "failures", "pictures"]) byId(id).replaceChildren();
  byId("lesson-hint").hidden = byId("onward").hidden = true;
}

export function showNotChecked(reason: string): void {
  clearResults();
  showVerdict("Not checked", "bad");
  showFaults([element("li", { class: "error" }, reason)]);
}

function showFaults(items: readonly HTMLElement[]): void {
  byId("failures").replaceChildren(...items);
  byId("failures").toggleAttribute("data-stale", false);
}

export function showReport(lesson: Lesson, report: Report, isLast: boolean): void {
  const { passed, checks, failures, errors } = report.grade;
  if (passed) showVerdict(`All ${checks.length} checks pass`, "good");
  else if (errors.length > 0) showVerdict(errors.length === 1 ? "1 error" : `${errors.length} errors`, "bad");
  else showVerdict(`${checks.length - failures.length} of ${checks.length} checks pass`, "plain");

  const items = failures.map(failureItem);
  items[0]?.append(...adviceOf(report.advice, lesson));
  const more = items.splice(MOST_SHOWN);
  const folded = element(
    "details",
    {},
    element("summary", {}, `${more.length} more`),
    element("ul", { class: "faults" }, ...more),
  );
  showFaults([
    ...errors.map((slip) => slipItem(slip, lesson)),
    ...items,
    ...(more.length > 0 ? [element("li", { class: "folded" }, folded)] : []),
  ]);
  showPictures(report);
  Object.assign(byId("onward"), { hidden: !passed || isLast, disabled: false });

  const hints = hintsFor(lesson, report.grade);
  const changed = hints[0] !== offered[0] || byId("hints").childElementCount === 0;
  offered = hints;
  if (changed) showHints(lesson);
}

/** Names the learner's own lesson that breaks this one, if there is one, with the two ways out. */
export function showCulprit(culprit: Lesson | undefined, useSolution: (culprit: Lesson) => void): void {
  byId("culprit").replaceChildren();
  if (!culprit) return;
  const link = element("a", { href: addressOf(culprit) }, titleOf(culprit));
  const button = element("button", { type: "button" }, `Use lesson ${numberOf(culprit.id)}'s solution`);
  button.addEventListener("click", () => useSolution(culprit));
  byId("culprit").append(element("p", {}, "Your own lesson ", link, " breaks this one. Mend it there, or:"), button);
}

export function giveHint(lesson: Lesson): void {
  const next = offered.find((hint) => !given.has(hint));
  if (next) given.add(next);
  showHints(lesson);
  byId("hints").lastElementChild?.scrollIntoView({ block: "nearest" });
}

function showHints(lesson: Lesson): void {
  const shown = offered.filter((hint) => given.has(hint));
  const render = ({ subject, grade, text }: Hint) =>
    renderMarkdown(`**${subject}, hint ${grade} of ${offered.length}.** ${text}`, lesson);
  byId("hints").replaceChildren(...shown.map(render));
  byId("lesson-hint").hidden = offered.length === 0;
  byId<HTMLButtonElement>("lesson-hint").disabled = shown.length === offered.length;
}

const adviceOf = (advice: string | undefined, lesson: Lesson): HTMLElement[] =>
  advice ? [element("div", { class: "advice" }, renderMarkdown(advice, lesson))] : [];

function slipItem({ file, line, message, advice }: Slip, lesson: Lesson): HTMLElement {
  const name = lesson.paths.includes(FOLDER + file) ? file.split("/").at(-1) : file;
  return element(
    "li",
    {},
    element("span", { class: "error" }, `${name}, line ${line}: ${message}`),
    ...adviceOf(advice, lesson),
  );
}

function failureItem({ expression, expected, got, note }: Failure): HTMLElement {
  const code = (kind: string, text: string) => element("code", { class: kind }, text);
  const outcome = element("p", {}, "expected ", code("expected", expected), ", got ", code("got", got));
  return element("li", {}, code("expression", expression), " ", outcome, ...(note ? [element("p", {}, note)] : []));
}
