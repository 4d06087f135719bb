// The lessons, from the same files as the command's.
import { filesOf } from "../../../src/course/examine.js";
import { type Lesson as Readme, readLesson } from "../../../src/course/lesson.js";
import { PARTS } from "../../../src/course/parts.js";
import { numberOf, type Routes } from "../../../src/course/route.js";
import { FOLDER } from "./folder.js";

export interface Lesson extends Readme {
  /** The folder's name, such as `01-conditionals`. */
  readonly id: string;
  /** The files to show, the exercise first. */
  readonly paths: readonly string[];
}

const bundled = import.meta.glob<string>(["../../../lessons/**/*.{ts,md}", "../../../lessons/routes.json"], {
  query: "?raw",
  import: "default",
  eager: true,
});

/** Every file as it is handed out, by a path such as `/lessons/01-conditionals/exercise.ts`. */
export const handedOut: Readonly<Record<string, string>> = Object.fromEntries(
  Object.entries(bundled).map(([path, text]) => [path.replace("../../..", ""), text]),
);

/** The solution is shown in the text. The others serve the checks, or a tool that the playground lacks. */
const HAS_NO_TAB = /(solution|calls|plays|real|[.-]d)\.ts$|\.md$/;

function lessonIn(id: string): Lesson {
  const folder = `${FOLDER}${id}/`;
  const first = filesOf(id).map((file) => FOLDER + file);
  const all = Object.keys(handedOut).filter((path) => path.startsWith(folder) && !HAS_NO_TAB.test(path));
  const paths = new Set([...first.filter((path) => path in handedOut), ...all, FOLDER + PARTS]);
  return { ...readLesson(handedOut[`${folder}README.md`] ?? ""), id, paths: [...paths] };
}

export const lessons: readonly Lesson[] = Object.keys(handedOut)
  .flatMap((path) => /^\/lessons\/([^/]+)\/exercise\.ts$/.exec(path)?.[1] ?? [])
  .sort()
  .map(lessonIn);

export const routes: Routes = JSON.parse(handedOut[`${FOLDER}routes.json`] ?? "");

export const lessonNamed = (id: string | null | undefined): Lesson | undefined =>
  lessons.find((lesson) => lesson.id === id);

export const titleOf = ({ id, title }: Lesson): string => `${numberOf(id)}. ${title}`;

export const addressOf = ({ id }: { id: string }): string => `#lesson=${id}`;
