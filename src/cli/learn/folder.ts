// The learner's copy of the course. Every write that `learn` makes is in this file.
import {
  constants,
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { Failure } from "../../compiler/index.js";
import { ownParts, useOwnParts } from "./parts.js";

/** The course as it is handed out. */
export const ORIGINAL: string = fileURLToPath(new URL("../../../lessons", import.meta.url));

/** The lessons' folder names, in order. */
export const lessonIds = (): string[] =>
  readdirSync(ORIGINAL)
    .filter((name) => /^\d\d-/.test(name))
    .sort();

/** Copies each file that the folder lacks, and touches no other. Returns whether the course is new there. */
export function copyCourse(folder: string): boolean {
  const isNew = !holdsCourse(folder);
  for (const file of readdirSync(ORIGINAL, { recursive: true, encoding: "utf8" })) {
    const [from, to] = [join(ORIGINAL, file), join(folder, file)];
    // The linter's settings belong to this project, and would break the learner's own Biome.
    if (file === "biome.json" || statSync(from).isDirectory() || existsSync(to)) continue;
    mkdirSync(dirname(to), { recursive: true });
    const text = readFileSync(from, "utf8");
    writeFileSync(to, file.endsWith(".md") ? relink(text, dirname(to)) : text, { flag: "wx" });
  }
  return isNew;
}

/** Points a lesson's links at the engine from its new folder. An installed package has it as declarations in `dist/`. */
function relink(readme: string, folder: string): string {
  return readme.replace(/\]\(\.\.\/\.\.\/src\/([\w/.-]+)\.ts\)/g, (_, module: string) => {
    const source = join(ORIGINAL, "../src", `${module}.ts`);
    const target = existsSync(source) ? source : join(ORIGINAL, "../dist", `${module}.d.ts`);
    return `](<${relative(folder, target).replaceAll(sep, "/")}>)`;
  });
}

/** Whether the course is already there. A folder that is in use for something else is refused. */
function holdsCourse(folder: string): boolean {
  if (!existsSync(folder)) return false;
  if (!statSync(folder).isDirectory()) throw new Failure(`${folder} is a file. Name a folder for the course.`);
  if (realpathSync(folder) === realpathSync(ORIGINAL)) {
    throw new Failure(`${folder} is the original, which a reset copies from. Name a new folder for your copy.`);
  }
  const names = readdirSync(folder).filter((name) => !name.startsWith("."));
  if (lessonIds().some((id) => names.includes(id))) return true;
  if (names.length === 0) return false;
  throw new Failure(`${folder} holds other files. Name a new or empty folder, such as ${join(folder, "course")}.`);
}

/** Hands the exercise out afresh. Returns where the learner's version is kept, if it differed. */
export function resetLesson(folder: string, id: string): string | undefined {
  const exercise = join(folder, id, "exercise.ts");
  const fresh = readFileSync(join(ORIGINAL, id, "exercise.ts"));
  const backup = existsSync(exercise) && !readFileSync(exercise).equals(fresh) ? backUp(exercise) : undefined;
  writeFileSync(exercise, fresh);
  // Later lessons must not be left building on a "TODO".
  editParts(folder, (own) => own.filter((other) => other !== id));
  return backup;
}

function backUp(file: string): string {
  let number = 1;
  while (existsSync(`${file}.${number}.bak`)) number++;
  const backup = `${file}.${number}.bak`;
  copyFileSync(file, backup, constants.COPYFILE_EXCL);
  return backup;
}

/** The lessons whose parts are the learner's own. */
export function partsOwned(folder: string): string[] {
  const path = join(folder, "parts.ts");
  return existsSync(path) ? ownParts(readFileSync(path, "utf8")) : [];
}

/** Changes which lessons' parts are the learner's own. */
export function editParts(folder: string, change: (own: string[]) => readonly string[]): void {
  const path = join(folder, "parts.ts");
  const before = readFileSync(path, "utf8");
  const after = useOwnParts(before, change(ownParts(before)));
  if (after !== before) writeFileSync(path, after);
}
