// The learner's folder and the original that it is a copy of.
import {
  constants,
  copyFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  realpathSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type Compiler, Failure } from "../../compiler/index.js";
import { type Course, courseAt, exerciseOf, partsAfter } from "../../course/course.js";
import { PARTS } from "../../course/parts.js";

/** The course as it is handed out. */
export const ORIGINAL: string = fileURLToPath(new URL("../../../lessons", import.meta.url));

/** The lessons' folder names, in order. */
export const lessonIds = (): string[] =>
  readdirSync(ORIGINAL)
    .filter((name) => /^\d\d-/.test(name))
    .sort();

/** The folder as that compiler sees it. */
export const courseIn = (compiler: Compiler, folder: string): Course =>
  courseAt(compiler, (path) => join(folder, path), existsSync);

const NEW_FOLDER = "typesweeper-course";

const isOriginal = (folder: string): boolean => realpathSync(folder) === realpathSync(ORIGINAL);

const isCopy = (folder: string): boolean =>
  existsSync(join(folder, PARTS)) &&
  lessonIds().some((id) => existsSync(join(folder, exerciseOf(id)))) &&
  !isOriginal(folder);

/** Where the course is when no folder is named. An editor's terminal starts inside it, or inside one of its lessons. */
export const defaultFolder = (): string => [NEW_FOLDER, ".", ".."].find(isCopy) ?? NEW_FOLDER;

/** Whether the course is already there. A folder that is in use for something else is refused. */
export function holdsCourse(folder: string): boolean {
  if (!existsSync(folder)) return false;
  if (!statSync(folder).isDirectory()) throw new Failure(`${folder} is a file. Name a folder for the course.`);
  if (isOriginal(folder)) {
    throw new Failure(`${folder} is the original, which a reset copies from. Name a new folder for your copy.`);
  }
  const names = readdirSync(folder).filter((name) => !name.startsWith("."));
  if (lessonIds().some((id) => names.includes(id))) return true;
  if (names.length === 0) return false;
  throw new Failure(`${folder} holds other files. Name a new or empty folder, such as ${join(folder, "course")}.`);
}

/** Hands the exercise out afresh. Returns where the learner's version is kept, if it differed. */
export function resetLesson(compiler: Compiler, folder: string, id: string): string | undefined {
  const exercise = join(folder, exerciseOf(id));
  const fresh = readFileSync(join(ORIGINAL, exerciseOf(id)));
  const backup = existsSync(exercise) && !readFileSync(exercise).equals(fresh) ? backUp(exercise) : undefined;
  writeFileSync(exercise, fresh);
  // Later lessons must not be left building on a "TODO".
  editParts(compiler, folder, (own) => own.filter((other) => other !== id));
  return backup;
}

function backUp(file: string): string {
  let number = 1;
  while (existsSync(`${file}.${number}.bak`)) number++;
  const backup = `${file}.${number}.bak`;
  copyFileSync(file, backup, constants.COPYFILE_EXCL);
  return backup;
}

/** Changes which lessons' parts are the learner's own. */
export function editParts(compiler: Compiler, folder: string, change: (own: string[]) => readonly string[]): void {
  const path = join(folder, PARTS);
  if (!existsSync(path)) return;
  const after = partsAfter(courseIn(compiler, folder), change);
  if (after !== readFileSync(path, "utf8")) writeFileSync(path, after);
}
