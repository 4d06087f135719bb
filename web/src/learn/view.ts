// The course's view: a lesson's text beside its files, which the compiler checks at every edit.
import { grade } from "../../../src/course/grade.js";
import { compiler } from "../compiler/client.js";
import { byId, element } from "../dom.js";
import { filesWith, underline } from "../editor/language.js";
import { createEditor, edit } from "../editor/monaco.js";
import { notify } from "../notice.js";
import { recall, remember } from "../storage.js";
import type { View } from "../view.js";
import { handedOut, hasPassed, type Lesson, lessons, modelAt, recordResult } from "./course.js";
import { showLessonText } from "./prose.js";
import { giveHint, showGrade, showInstead } from "./results.js";

/** How long to wait for the next key before checking. */
const TYPING_MS = 300;

const editor = createEditor(byId("lesson-editor"), "The lesson's file");
const picker = byId<HTMLSelectElement>("lessons");
let lesson = lessons[0] as Lesson;
let checking = new AbortController();

const addressOf = ({ id }: Lesson): string => `#lesson=${id}`;

async function check(delay = 0): Promise<void> {
  checking.abort();
  checking = new AbortController();
  const { signal } = checking;
  byId("work").ariaBusy = "true";
  await new Promise((resolve) => setTimeout(resolve, delay));

  const models = lesson.paths.map(modelAt);
  const [exercise, checks] = [`/lessons/${lesson.id}/exercise.ts`, `/lessons/${lesson.id}/checks.ts`];
  try {
    const errors = await compiler.ask("errors", { files: filesWith(modelAt(exercise)), paths: lesson.paths }, signal);
    if (!errors) return;
    for (const model of models) underline(model, errors);
    const graded = errors.filter(({ file }) => file === exercise || file === checks);
    const result = grade(handedOut[checks] ?? "", graded);
    recordResult(lesson, result.passed);
    showGrade(lesson, result);
    showProgress();
  } catch (error) {
    showInstead("Not checked", (error as Error).message);
  }
  byId("work").ariaBusy = "false";
}

function showProgress(): void {
  for (const [index, each] of lessons.entries()) {
    const option = picker.options[index] ?? picker.appendChild(element("option", { value: each.id }));
    option.textContent = `${index + 1}. ${each.title}${hasPassed(each) ? " ✓" : ""}`;
  }
  picker.value = lesson.id;
  const done = lessons.filter(hasPassed).length;
  Object.assign(byId("progress"), { max: lessons.length, value: done });
  byId("progress-text").textContent = `${done} of ${lessons.length} done`;
}

function showFile(path: string): void {
  const readOnly = path.endsWith("/checks.ts");
  editor.setModel(modelAt(path));
  editor.updateOptions({ readOnly });
  byId<HTMLButtonElement>("reset").disabled = readOnly;
  for (const tab of byId("files").querySelectorAll("button")) tab.ariaPressed = String(tab.value === path);
}

function fileTab(path: string): HTMLElement {
  const tab = element("button", { type: "button", class: "quiet", value: path }, path.split("/").at(-1) ?? "");
  tab.addEventListener("click", () => showFile(path));
  return tab;
}

function step(by: number): void {
  const target = lessons[lessons.indexOf(lesson) + by];
  if (target) location.assign(addressOf(target));
}

editor.onDidChangeModelContent(() => void check(TYPING_MS));
picker.addEventListener("change", () => location.assign(`#lesson=${picker.value}`));
compiler.onSlow((slow) => {
  byId("lesson-stop").hidden = !slow;
});
byId("lesson-stop").addEventListener("click", () => compiler.stop());
byId("lesson-hint").addEventListener("click", () => giveHint(lesson));
byId("reset").addEventListener("click", () => {
  const model = editor.getModel();
  if (model) edit(model, model.getFullModelRange(), handedOut[model.uri.path] ?? "");
  editor.focus();
});
byId("previous").addEventListener("click", () => step(-1));
byId("next").addEventListener("click", () => step(1));
byId("onward").addEventListener("click", () => {
  step(1);
  byId("text").focus();
});

export const view: View = {
  enter(address) {
    const named = (id: string | null | undefined) => lessons.find((each) => each.id === id);
    const wanted = address.get("lesson");
    if (wanted && !named(wanted)) notify("This link names a lesson that the course does not have.");
    lesson = named(wanted) ?? named(recall("lesson")) ?? lesson;
    remember("lesson", lesson.id);
    history.replaceState(null, "", addressOf(lesson));
    document.title = `${lesson.title} · typesweeper`;

    byId<HTMLButtonElement>("previous").disabled = lesson === lessons[0];
    byId<HTMLButtonElement>("next").disabled = lesson === lessons.at(-1);
    showProgress();
    showLessonText(lesson);
    byId("files").replaceChildren(...lesson.paths.map(fileTab));
    showFile(`/lessons/${lesson.id}/exercise.ts`);
    showInstead("Checking…");
    scrollTo(0, 0);
    void check();
  },
  leave: () => checking.abort(),
};
