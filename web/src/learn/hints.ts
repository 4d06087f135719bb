// The Hint button, the choice of the type that it helps with, and the hints that were given.
import type { Report } from "../../../src/course/examine.js";
import { focusOf } from "../../../src/course/focus.js";
import { type Hint, hintsFor } from "../../../src/course/lesson.js";
import { byId, element } from "../dom.js";
import { recall, remember } from "../storage.js";
import type { Lesson } from "./course.js";
import { renderMarkdown } from "./prose.js";

const picker = byId<HTMLSelectElement>("hint-type");

/** The type whose hints are on show, and the one that the learner picked. */
let focus: string | undefined;
let chosen: string | undefined;

const keyOf = ({ id }: Lesson): string => `hints:${id}:${focus}`;
const countGiven = (lesson: Lesson): number => Number(recall(keyOf(lesson))) || 0;

export function clearHints(): void {
  focus = chosen = undefined;
  byId("hints").replaceChildren();
  byId("lesson-hint").hidden = picker.hidden = true;
}

export function chooseType(type: string): void {
  chosen = type;
}

/** Offers the hints of the type that the learner is at work on, and returns its name. */
export function offerHints(lesson: Lesson, report: Report): string | undefined {
  const before = focus;
  // A half-typed helper, which no type uses yet, is no reason to change the subject.
  const isInType = hintsFor(lesson, report.grade.errors[0]?.subject).length > 0;
  focus = focusOf(report, lesson.inAnyOrder, chosen ?? (report.checked || isInType ? undefined : before));

  picker.replaceChildren(...report.unfinished.map((type) => element("option", {}, type)));
  Object.assign(picker, { value: focus, hidden: report.unfinished.length < 2 });
  if (focus !== before) showHints(lesson);
  return focus;
}

export function giveHint(lesson: Lesson): void {
  remember(keyOf(lesson), String(countGiven(lesson) + 1));
  showHints(lesson);
  byId("hints").lastElementChild?.scrollIntoView({ block: "nearest" });
}

function showHints(lesson: Lesson): void {
  const hints = hintsFor(lesson, focus);
  const given = hints.slice(0, countGiven(lesson));
  const render = ({ subject, grade, text }: Hint) =>
    renderMarkdown(`**${subject}, hint ${grade} of ${hints.length}.** ${text}`, lesson);
  byId("hints").replaceChildren(...given.map(render));
  Object.assign(byId("lesson-hint"), { hidden: hints.length === 0, disabled: given.length === hints.length });
}
