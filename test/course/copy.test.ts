// A learner's folder from an earlier release. The releases come from git, so a checkout without them skips these tests.
import { execFileSync, spawnSync } from "node:child_process";
import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { copyCourse, filesIn, fingerprint } from "../../src/cli/learn/copy.js";
import { ORIGINAL } from "../../src/cli/learn/folder.js";
import { checkLessons } from "../../src/cli/learn/progress.js";
import { describeCopy } from "../../src/cli/learn/screen.js";
import { withCompiler } from "../../src/compiler/index.js";
import { project, ROOT } from "../compiler/projects.js";
import { freshCourse, IDS, original } from "./course.js";

/** After a release, add its commit here and run this file with `--update`. */
const RELEASES = ["3cbec19", "7f132b0"];

const hasHistory = RELEASES.every((commit) => spawnSync("git", ["cat-file", "-e", commit], { cwd: ROOT }).status === 0);
const read = (...path) => readFileSync(join(...path), "utf8");
const change = (path, edit) => writeFileSync(path, edit(read(path)));

function releasedCourse(commit) {
  const cwd = project();
  execFileSync("tar", ["-x"], { cwd, input: execFileSync("git", ["archive", commit, "lessons"], { cwd: ROOT }) });
  return join(cwd, "lessons");
}

describe.skipIf(!hasHistory)("from an earlier release", () => {
  test("the fingerprints are those of the released files", async () => {
    const known = {};
    for (const folder of RELEASES.map(releasedCourse)) {
      for (const file of filesIn(folder)) known[file] = new Set(known[file]).add(fingerprint(file, read(folder, file)));
    }
    const entries = Object.entries(known).map(([file, all]) => `  "${file}": ["${[...all].join('", "')}"],`);
    await expect(`// Written by test/course/copy.test.ts. Do not edit.

/** The fingerprints of each file of the course in earlier releases. A copy that has one was never changed. */
export const RELEASED: Readonly<Record<string, readonly string[]>> = {
${entries.join("\n")}
};
`).toMatchFileSnapshot("../../src/cli/learn/released.generated.ts");
  });

  test.each(RELEASES)("a copy of %s keeps the learner's work and progress, and gains all else", async (commit) => {
    const folder = releasedCourse(commit);
    const solved = IDS.filter((id) => filesIn(folder).includes(`${id}/exercise.ts`));
    const solutions = Object.fromEntries(solved.map((id) => [id, read(folder, id, "solution.ts")]));
    for (const id of solved) writeFileSync(join(folder, id, "exercise.ts"), `${solutions[id]}// mine\r\n`);
    change(join(folder, "parts.ts"), (text) => text.replaceAll("/solution.js", "/exercise.js"));
    change(join(folder, "17-your-game/play.ts"), (text) => text.replace("a1 a4", "a1"));
    appendFileSync(join(folder, "02-infer/README.md"), "\nMy notes.\n");
    writeFileSync(join(folder, "scratch.ts"), "// mine");
    // These two changes are not the learner's: `learn` pointed the links at its package, and git may end lines in CRLF.
    change(join(folder, IDS[0], "README.md"), (text) =>
      text.replace(/\(\.\.\/\.\.\/src\/(.*?)\.ts\)/g, "(<../a (b)/$1.d.ts>)"),
    );
    change(join(folder, IDS[0], "checks.ts"), (text) => text.replaceAll("\n", "\r\n"));
    const work = [
      ...solved.map((id) => `${id}/exercise.ts`),
      "parts.ts",
      "17-your-game/play.ts",
      "02-infer/README.md",
      "scratch.ts",
    ];
    const before = work.map((file) => read(folder, file));

    expect(describeCopy(folder, copyCourse(folder))).toContain(
      "You changed 02-infer/README.md, so it stays. Rename it to get the new one.",
    );
    expect(work.map((file) => read(folder, file))).toEqual(before);
    for (const file of filesIn(ORIGINAL).filter((each) => !work.includes(each))) {
      expect(fingerprint(file, read(folder, file)), file).toBe(fingerprint(file, original(file)));
    }
    expect(describeCopy(folder, copyCourse(folder))).toEqual([]);

    // Every other file is today's, so only these lessons can fare otherwise than in exercises.test.ts.
    const isOther = (id) => solved.includes(id) && solutions[id] !== original(id, "solution.ts");
    const graded = IDS.filter((id) => isOther(id) || id === "17-your-game" || !solved.includes(id));
    const course = await withCompiler(folder, (compiler) => checkLessons(compiler, folder, graded));
    const passed = course.filter(({ grade }) => grade.passed).map(({ id }) => id);
    expect(passed).toEqual(graded.filter((id) => solved.includes(id)));
    expect(course.flatMap(({ grade }) => grade.errors)).toEqual([]);
    expect(course.filter(({ pictures }) => pictures[0]?.name !== "Board").map(({ id }) => id)).toEqual([]);
  });
});

test("a file of today's course that the learner changed stays, with no word about it", () => {
  const folder = freshCourse();
  appendFileSync(join(folder, IDS[0], "board.ts"), "// mine\n");
  expect(copyCourse(folder)).toEqual({ isNew: false, added: [], replaced: [], kept: [] });
  expect(read(folder, IDS[0], "board.ts")).toContain("// mine");
});
