// The learner's work. Every edit is stored at once, every tab shows the latest, and a text that is replaced is kept.
import { filesWith } from "../editor/language.js";
import { createModel, monaco, rangeOf } from "../editor/monaco.js";
import { notify, warn } from "../notice.js";
import { forget, onChangeElsewhere, recall, remember } from "../storage.js";
import { changesBetween } from "./changes.js";
import { handedOut, type Lesson, lessons } from "./course.js";
import type { Work } from "./examiner.js";
import { FOLDER } from "./folder.js";
import { markChecked, markEdited } from "./ticks.js";

type Model = monaco.editor.ITextModel;

const storedText = (path: string): string => recall(path) ?? handedOut[path] ?? "";

/** What this tab last took from the storage, or gave it. Anything else there is another tab's work. */
const known = new Map<string, string>();

/** The files whose text the browser would not store. */
const unsaved = new Set<string>();

/** The editor's copy of a file. It starts from the learner's saved work, and saves every change. */
export function modelAt(path: string): Model {
  const existing = monaco.editor.getModel(monaco.Uri.file(path));
  if (existing) return existing;
  const model = createModel(path, storedText(path));
  known.set(path, storedText(path));
  model.onDidChangeContent(() => {
    if (model.getValue() === known.get(path)) return;
    save(path);
    const lesson = lessons.find(({ paths }) => paths[0] === path);
    if (lesson) markEdited(lesson.id);
  });
  return model;
}

/** As one step of the editor's undo. Only what differs is touched, so the caret keeps its place. */
export function replaceText(path: string, wanted: string): void {
  const model = modelAt(path);
  const changes = changesBetween(model.getValue(), wanted.replace(/\r?\n/g, model.getEOL()));
  const edits = changes.map(({ start, end, text }) => ({ range: rangeOf(model, start, end), text }));
  model.pushStackElement();
  model.pushEditOperations(null, edits, () => null);
  model.pushStackElement();
}

function save(path: string): void {
  // A tab that was asleep has not heard of what was written meanwhile.
  if (storedText(path) !== known.get(path)) keepRival(path, storedText(path));
  const text = modelAt(path).getValue();
  known.set(path, text);
  unsaved.delete(path);
  if (text === handedOut[path]) forget(path);
  else if (!remember(path, text)) unsaved.add(path);
}

function keepRival(path: string, text: string): void {
  if (text === handedOut[path]) return;
  setAside(path, text);
  const message = `${path.slice(FOLDER.length)} was also changed in another tab. Both versions are kept.`;
  warn(path, message, { label: "Show the other", accept: () => restore(path, text) });
}

onChangeElsewhere((path, text) => {
  if (!(path in handedOut)) return;
  const model = modelAt(path);
  if (unsaved.has(path)) {
    if (text !== undefined) keepRival(path, text);
    return;
  }
  known.set(path, storedText(path));
  if (model.getValue() !== storedText(path)) replaceText(path, storedText(path));
});

// Through parts.ts, one lesson can use the learner's work on another.
for (const path of Object.keys(handedOut)) if (recall(path) !== undefined) modelAt(path);

/** The course as it is now, for the compiler. */
export function workOn({ paths }: Lesson): Work {
  const [exercise] = paths.map(modelAt);
  return { files: filesWith(exercise as Model), paths: Object.keys(handedOut) };
}

/** The texts of a file that were replaced, the oldest first. */
function versionsOf(path: string): string[] {
  try {
    return JSON.parse(recall(`earlier:${path}`) ?? "[]").map(String);
  } catch {
    return [];
  }
}

/** Whether the text is now safe from a reload. */
function setAside(path: string, text: string): boolean {
  return (
    text === handedOut[path] || remember(`earlier:${path}`, JSON.stringify([...new Set([...versionsOf(path), text])]))
  );
}

/** Puts another text in a file, and keeps the present one. When that cannot be kept, it asks first. */
export function restore(path: string, text: string): void {
  const accept = (): void => replaceText(path, text);
  if (setAside(path, modelAt(path).getValue())) accept();
  else notify("The file is left as it is: the browser cannot keep your version.", { label: "Replace it", accept });
}

export function reset(path: string): void {
  // The way back leads to the last version in the list, so this one moves to its end.
  const text = modelAt(path).getValue();
  const others = versionsOf(path).filter((version) => version !== text);
  if (text !== handedOut[path]) remember(`earlier:${path}`, JSON.stringify([...others, text]));
  restore(path, handedOut[path] ?? "");
}

/** The version before the one in the editor. After the oldest comes the newest again. */
export function earlierVersion(path: string): string | undefined {
  const [text, versions] = [modelAt(path).getValue(), versionsOf(path)];
  const version = versions.at(Math.max(versions.indexOf(text), 0) - 1);
  return version === text ? undefined : version;
}

/** A lesson is done only while the work that passed it is stored. */
export function recordResult({ id, paths: [exercise = ""] }: Lesson, passes: boolean): void {
  if (unsaved.has(exercise)) save(exercise);
  markChecked(id, passes && !unsaved.has(exercise));
}
