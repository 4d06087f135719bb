// The panel under the exercise: the verdict, the errors and failing checks, and who is to blame.
import type { Report } from "../../../src/course/examine.js";
import type { Failure, Slip } from "../../../src/course/grade.js";
import { numberOf } from "../../../src/course/route.js";
import { byId, element, setText } from "../dom.js";
import { addressOf, type Lesson, titleOf } from "./course.js";
import { FOLDER } from "./folder.js";
import { clearHints, offerHints } from "./hints.js";
import { showPictures } from "./pictures.js";
import { renderMarkdown } from "./prose.js";

/** More failing checks than these are folded away, so that the board stays near. */
const MOST_SHOWN = 3;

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
  for (const id of ["culprit", "failures", "pictures"]) byId(id).replaceChildren();
  byId("onward").hidden = true;
  clearHints();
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

  const focus = offerHints(lesson, report) ?? "";
  const inOrder = failures.toSorted((one, other) => Number(other.subject === focus) - Number(one.subject === focus));
  const items = inOrder.map(failureItem);
  items[0]?.append(...adviceOf(report.advice[focus], lesson));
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
}

type UseSolutions = (lessons: readonly Lesson[]) => void;

const linkTo = (lesson: Lesson): HTMLElement => element("a", { href: addressOf(lesson) }, titleOf(lesson));

/** Names the learner's own lesson that breaks this one, if there is one, with the two ways out. */
export function showCulprit(culprit: Lesson | undefined, useSolutions: UseSolutions): void {
  const words = culprit ? ["Your own lesson ", linkTo(culprit), " breaks this one. Mend it there, or:"] : [];
  showBlame(culprit ? [culprit] : [], words, useSolutions);
}

/** The same for a check that was stopped, where nobody can tell for sure. */
export function showSuspects(suspects: readonly Lesson[], useSolutions: UseSolutions): void {
  const links = suspects.flatMap((lesson, index) => [index === 0 ? "" : " or ", linkTo(lesson)]);
  showBlame(suspects, ["The type that ran away may be in your own lesson ", ...links, ". To find out:"], useSolutions);
}

function showBlame(lessons: readonly Lesson[], words: readonly (Node | string)[], useSolutions: UseSolutions): void {
  byId("culprit").replaceChildren();
  const [first, second] = lessons;
  if (!first) return;
  const label = second ? "Use their solutions" : `Use lesson ${numberOf(first.id)}'s solution`;
  const button = element("button", { type: "button" }, label);
  button.addEventListener("click", () => useSolutions(lessons));
  byId("culprit").append(element("p", {}, ...words), button);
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
