// The course's view: a lesson's text beside its files, which the compiler checks at every edit.
import { replaceAddress } from "../address.js";
import { compiler } from "../compiler/client.js";
import { byId } from "../dom.js";
import { notify } from "../notice.js";
import { onChangeElsewhere, recall, remember } from "../storage.js";
import type { View } from "../view.js";
import { check, recheck, stopChecking, switchParts, watch } from "./checking.js";
import { addressOf, type Lesson, lessonNamed, lessons } from "./course.js";
import { editor, showFiles } from "./files.js";
import { FOLDER } from "./folder.js";
import { chooseType, giveHint } from "./hints.js";
import { joinRoute, showProgress, stepFrom } from "./progress.js";
import { showLessonText } from "./prose.js";
import { clearResults } from "./results.js";
import { passedLessons } from "./ticks.js";

/** How long to wait for the next key before checking. */
const TYPING_MS = 300;

let lesson = lessons[0] as Lesson;

function goTo(target: Lesson | undefined): void {
  if (target) location.assign(addressOf(target));
}

function onChange(id: string, handle: (control: HTMLInputElement) => void): void {
  byId(id).addEventListener("change", () => handle(byId(id)));
}

editor.onDidChangeModelContent(() => recheck(TYPING_MS));
// The verdict still holds, but the new file has yet to be underlined.
editor.onDidChangeModel(() => void check());
onChangeElsewhere((key) => {
  if (key.startsWith(FOLDER) || key === "own-types") recheck(TYPING_MS);
  else showProgress(lesson);
});

onChange("own-types", ({ checked }) => switchParts(checked, checked ? passedLessons() : []));
onChange("route", ({ value }) => {
  remember("route", value);
  showProgress(lesson);
  if (joinRoute(lesson) === lesson) void check();
  else goTo(joinRoute(lesson));
});
onChange("lessons", ({ value }) => goTo(lessonNamed(value)));
onChange("hint-type", ({ value }) => {
  chooseType(value);
  void check();
});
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
    remember("lesson", lesson.id);
    replaceAddress(addressOf(lesson));
    document.title = `${lesson.title} · typesweeper`;

    showProgress(lesson);
    showLessonText(lesson);
    showFiles(lesson);
    clearResults();
    scrollTo(0, 0);
    watch(lesson);
  },
  leave: stopChecking,
};
