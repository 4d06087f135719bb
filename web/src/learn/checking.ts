// Keeps the compiler's verdicts up to date: first the lesson on show, then any that was left before its check ended.
import type { Report } from "../../../src/course/examine.js";
import { numberOf } from "../../../src/course/route.js";
import { compiler } from "../compiler/client.js";
import { byId } from "../dom.js";
import { underline } from "../editor/language.js";
import { notify } from "../notice.js";
import { type Lesson, lessonNamed } from "./course.js";
import { shownFile } from "./files.js";
import { adopt, ownLessons, showOwnTypes, useOwnTypes } from "./own-types.js";
import { showProgress, stepFrom } from "./progress.js";
import { showCulprit, showNotChecked, showReport, showStale, showSuspects } from "./results.js";
import { editedLessons, passedLessons } from "./ticks.js";
import { modelAt, recordResult, workOn } from "./work.js";

/** The lesson on show, and one that was left and is being checked behind it. */
let shown: Lesson | undefined;
let behind: Lesson | undefined;
let asking = new AbortController();

compiler.onSlow((slow) => {
  const textContent = behind ? `Stop checking lesson ${numberOf(behind.id)}` : "Stop the compiler";
  Object.assign(byId("lesson-stop"), { hidden: !slow, textContent });
});

export function watch(lesson: Lesson): void {
  shown = lesson;
  byId("lesson-stop").hidden = true;
  recheck();
}

export function stopChecking(): void {
  shown = undefined;
  asking.abort();
}

export function recheck(delay = 0): void {
  showStale();
  void check(delay);
}

/** Drops the questions that are still open, and asks again. */
export async function check(delay = 0): Promise<void> {
  const lesson = shown;
  if (!lesson) return;
  asking.abort();
  asking = new AbortController();
  const { signal } = asking;
  byId("work").ariaBusy = "true";
  await new Promise((resolve) => setTimeout(resolve, delay));
  if (signal.aborted) return;
  try {
    await examine(lesson, signal);
    if (!signal.aborted) void checkBehind();
  } catch (error) {
    await explainStop(lesson, error as Error, signal);
  }
  if (!signal.aborted) byId("work").ariaBusy = "false";
}

async function examine(lesson: Lesson, signal: AbortSignal): Promise<void> {
  const [work, file] = [workOn(lesson), shownFile()];
  const answer = await compiler.ask("examineLesson", { work, id: lesson.id, shown: file }, signal);
  if (!answer) return;
  const { report, errors } = answer;
  underline(modelAt(file), errors);
  showReport(lesson, report, !stepFrom(lesson, 1));
  await record(lesson, report);

  const culprit = await compiler.ask("blameLesson", { work, report }, signal);
  if (!signal.aborted) showCulprit(lessonNamed(culprit), useSolutionsOf(report.own));
}

async function record(lesson: Lesson, { grade, own }: Report): Promise<void> {
  const isNewWork = editedLessons().includes(lesson.id);
  recordResult(lesson, grade.passed);
  if (shown) showProgress(shown);
  if (isNewWork && grade.passed && (await adopt(lesson, own))) void check();
  else showOwnTypes(own);
}

async function checkBehind(): Promise<void> {
  const lesson = lessonNamed(editedLessons().find((id) => id !== shown?.id));
  if (!lesson || behind) return;
  behind = lesson;
  const [work, path = ""] = [workOn(lesson), lesson.paths[0]];
  try {
    const answer = await compiler.ask("examineLesson", { work, id: lesson.id }, new AbortController().signal);
    if (answer && modelAt(path).getValue() === work.files[path]) await record(lesson, answer.report);
  } catch {
    recordResult(lesson, false);
    notify(`The check of lesson ${numberOf(lesson.id)} was stopped, so that lesson does not count as done.`);
    // Whatever was waiting for the compiler was stopped with it.
    void check();
  }
  behind = undefined;
  void checkBehind();
}

/** A type that runs away may be an earlier lesson's, by way of parts.ts. Those that do not pass are the likeliest. */
async function explainStop(lesson: Lesson, { message }: Error, signal: AbortSignal): Promise<void> {
  const own = await ownLessons(lesson).catch(() => []);
  if (signal.aborted) return;
  if (editedLessons().includes(lesson.id)) recordResult(lesson, false);
  showProgress(lesson);
  showOwnTypes(own);

  const earlier = own.filter((id) => id < lesson.id);
  const unproved = earlier.filter((id) => !passedLessons().includes(id) || editedLessons().includes(id));
  const suspects = (unproved.length > 0 ? unproved : earlier).flatMap((id) => lessonNamed(id) ?? []);
  showNotChecked(suspects.length > 0 ? "The compiler was stopped before it had an answer." : message);
  showSuspects(suspects, useSolutionsOf(own));
}

const useSolutionsOf =
  (own: readonly string[]) =>
  (lessons: readonly Lesson[]): void =>
    switchParts(
      true,
      own.filter((id) => !lessons.some((lesson) => lesson.id === id)),
    );

/** Takes the parts of these lessons from the learner, and all others from the solutions. */
export function switchParts(isOn: boolean, ids: readonly string[]): void {
  if (!shown) return;
  asking.abort();
  byId("work").ariaBusy = "true";
  showStale();
  useOwnTypes(shown, isOn, ids)
    .catch((error: Error) => notify(error.message))
    .finally(recheck);
}
