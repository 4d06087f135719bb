// The lessons, from the same files as the command's, and the learner's work on them.
import { type Lesson as Readme, readLesson } from "../../../src/course/lesson.js";
import { createModel, monaco } from "../editor/monaco.js";
import { recall, remember } from "../storage.js";

export interface Lesson extends Readme {
  /** The folder's name, such as `01-conditionals`. */
  readonly id: string;
  /** The files to show, the exercise first. */
  readonly paths: readonly string[];
}

const bundled = import.meta.glob<string>("../../../lessons/**/*.{ts,md}", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** Every file as it is handed out, by a path such as `/lessons/01-conditionals/exercise.ts`. */
export const handedOut: Readonly<Record<string, string>> = Object.fromEntries(
  Object.entries(bundled).map(([path, text]) => [path.replace("../../..", ""), text]),
);

function lessonIn(id: string): Lesson {
  const folder = `/lessons/${id}/`;
  const own = Object.keys(handedOut).filter((path) => path.startsWith(folder) && /(?<!solution)\.ts$/.test(path));
  const usesParts = own.some((path) => handedOut[path]?.includes('"../parts.js"'));
  const paths = new Set([`${folder}exercise.ts`, ...own, ...(usesParts ? ["/lessons/parts.ts"] : [])]);
  return { ...readLesson(handedOut[`${folder}README.md`] ?? ""), id, paths: [...paths] };
}

export const lessons: readonly Lesson[] = Object.keys(handedOut)
  .flatMap((path) => /^\/lessons\/([^/]+)\/exercise\.ts$/.exec(path)?.[1] ?? [])
  .sort()
  .map(lessonIn);

/** The editor's copy of a file. It starts from the learner's saved work, and saves every change. */
export function modelAt(path: string): monaco.editor.ITextModel {
  const existing = monaco.editor.getModel(monaco.Uri.file(path));
  if (existing) return existing;
  const model = createModel(path, recall(path) ?? handedOut[path] ?? "");
  model.onDidChangeContent(() => remember(path, model.getValue()));
  return model;
}

// Through parts.ts, one lesson can use the learner's work on another.
for (const path of Object.keys(handedOut)) if (recall(path) !== undefined) modelAt(path);

const passed = new Set(recall("passed")?.split(" "));

export const hasPassed = ({ id }: Lesson): boolean => passed.has(id);

export function recordResult({ id }: Lesson, passes: boolean): void {
  // Another tab may have passed a lesson meanwhile.
  for (const other of recall("passed")?.split(" ") ?? []) passed.add(other);
  if (passes) passed.add(id);
  else passed.delete(id);
  remember("passed", [...passed].join(" "));
}
