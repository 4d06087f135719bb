// The course's view: a lesson's text beside its files, which the compiler checks at every edit.
import { PARTS } from "../../../src/course/parts.js";
import { replaceAddress } from "../address.js";
import { compiler } from "../compiler/client.js";
import { byId } from "../dom.js";
import { underline } from "../editor/language.js";
import { notify } from "../notice.js";
import { onChangeElsewhere, recall, remember } from "../storage.js";
import type { View } from "../view.js";
import { addressOf, type Lesson, lessonNamed, lessons } from "./course.js";
import { editor, showFiles, shownFile } from "./files.js";
import { FOLDER } from "./folder.js";
import { joinRoute, showProgress, stepFrom } from "./progress.js";
import { showLessonText } from "./prose.js";
import { clearResults, giveHint, showCulprit, showNotChecked, showReport, showStale } from "./results.js";
import { modelAt, passedLessons, recordResult, replaceText, workOn } from "./work.js";

/** How long to wait for the next key before checking. */
const TYPING_MS = 300;

const ownTypes = byId<HTMLInputElement>("own-types");
let lesson = lessons[0] as Lesson;
let isShown = false;
let asking = new AbortController();

/** Drops the questions that are still open, and asks again. */
async function check(delay = 0): Promise<void> {
  if (!isShown) return;
  asking.abort();
  asking = new AbortController();
  const { signal } = asking;
  byId("work").ariaBusy = "true";
  await new Promise((resolve) => setTimeout(resolve, delay));
  if (!signal.aborted) await examine(signal).catch((error: Error) => showNotChecked(error.message));
  if (!signal.aborted) byId("work").ariaBusy = "false";
}

async function examine(signal: AbortSignal): Promise<void> {
  const work = workOn(lesson);
  const shown = shownFile();
  const answer = await compiler.ask("examineLesson", { work, id: lesson.id, shown }, signal);
  if (!answer) return;
  const { report, errors } = answer;
  underline(modelAt(shown), errors);
  recordResult(lesson, report.grade.passed);
  showReport(lesson, report, !stepFrom(lesson, 1));
  showProgress(lesson);
  ownTypes.checked = report.own.length > 0;

  const culprit = await compiler.ask("blameLesson", { work, report }, signal);
  const useSolution = ({ id }: Lesson): void => useOwnTypes(report.own.filter((other) => other !== id));
  if (!signal.aborted) showCulprit(lessonNamed(culprit), useSolution);
}

function recheck(delay = 0): void {
  showStale();
  void check(delay);
}

function useOwnTypes(ids: readonly string[]): void {
  // A signal of its own, so that a key pressed meanwhile does not cancel it.
  const { signal } = new AbortController();
  asking.abort();
  byId("work").ariaBusy = "true";
  showStale();
  compiler
    .ask("partsOwning", { work: workOn(lesson), ids }, signal)
    .then((text) => text && replaceText(FOLDER + PARTS, text))
    .catch((error: Error) => notify(error.message))
    .finally(recheck);
}

function goTo(target: Lesson | undefined): void {
  if (target) location.assign(addressOf(target));
}

editor.onDidChangeModelContent(() => recheck(TYPING_MS));
// The verdict still holds, but the new file has yet to be underlined.
editor.onDidChangeModel(() => void check());
onChangeElsewhere((key) => {
  if (key.startsWith(FOLDER)) recheck(TYPING_MS);
  else showProgress(lesson);
});
compiler.onSlow((slow) => {
  byId("lesson-stop").hidden = !slow;
});

ownTypes.addEventListener("change", () => {
  if (ownTypes.checked && passedLessons().length === 0)
    notify("Pass a lesson first. Later ones can then use its types.");
  useOwnTypes(ownTypes.checked ? passedLessons() : []);
});
byId("short-route").addEventListener("change", () => {
  remember("route", byId<HTMLInputElement>("short-route").checked ? "short" : "full");
  showProgress(lesson);
  if (joinRoute(lesson) === lesson) void check();
  else goTo(joinRoute(lesson));
});
byId("lessons").addEventListener("change", () => goTo(lessonNamed(byId<HTMLSelectElement>("lessons").value)));
byId("lesson-stop").addEventListener("click", () => compiler.stop());
byId("lesson-hint").addEventListener("click", () => giveHint(lesson));
byId("previous").addEventListener("click", () => goTo(stepFrom(lesson, -1)));
byId("next").addEventListener("click", () => goTo(stepFrom(lesson, 1)));
byId("onward").addEventListener("click", () => {
  goTo(stepFrom(lesson, 1));
  byId("text").focus();
});

export const view: View = {
  enter(address) {
    const wanted = address.get("lesson");
    if (wanted && !lessonNamed(wanted)) notify("This link names a lesson that the course does not have.");
    lesson = lessonNamed(wanted) ?? lessonNamed(recall("lesson")) ?? lesson;
    isShown = true;
    remember("lesson", lesson.id);
    replaceAddress(addressOf(lesson));
    document.title = `${lesson.title} · typesweeper`;

    showProgress(lesson);
    showLessonText(lesson);
    showFiles(lesson);
    clearResults();
    scrollTo(0, 0);
    recheck();
  },
  leave() {
    isShown = false;
    asking.abort();
  },
};
