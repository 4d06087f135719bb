import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript-5.9";
import { describe, expect, test } from "vitest";
import { ORIGINAL } from "../../src/cli/learn/folder.js";
import { checkLessons } from "../../src/cli/learn/progress.js";
import { withCompiler } from "../../src/compiler/index.js";
import { linesOf } from "../../src/course/picture.js";
import { bodiesOf } from "../../src/course/syntax.js";
import { answer, askedIn, checksOf, dealt, freshCourse, IDS, original, parse, useOwnTypes } from "./course.js";

function writeExercises(folder, textOf) {
  for (const id of IDS) writeFileSync(join(folder, id, "exercise.ts"), textOf(id));
}

test.each(dealt(IDS, 0))(
  "on %s every type fails a check as handed out, and nothing else is wrong",
  async (name, ids) => {
    const folder = freshCourse(name);
    const course = await withCompiler(folder, (compiler) => checkLessons(compiler, folder, ids));
    expect(course.map(({ unfinished }) => unfinished)).toEqual(ids.map(askedIn));
    expect(course.flatMap(({ grade }) => grade.errors)).toEqual([]);
    expect(course.map(({ pictures }) => pictures[0]?.name)).toEqual(ids.map(() => "Board"));
  },
);

// cheats.test.ts has every solution pass on the newest compiler.
test.each(dealt(IDS, 1))("on %s the solutions pass, built on the learner's own types", async (name, ids) => {
  const folder = freshCourse(name);
  writeExercises(folder, (id) => original(id, "solution.ts"));
  await useOwnTypes(folder, IDS);
  for (const { id, grade, pictures } of await withCompiler(folder, (compiler) => checkLessons(compiler, folder, ids))) {
    expect.soft(grade, id).toMatchObject({ passed: true, failures: [], errors: [] });
    expect.soft(pictures[0]?.lines.map(({ text }) => text).join(), id).toMatch(/^[^?]+$/);
  }
});

test("the game runs on the learner's files alone", async () => {
  const folder = freshCourse();
  writeExercises(folder, (id) => original(id, "solution.ts"));
  await useOwnTypes(folder, IDS);
  for (const id of IDS) rmSync(join(folder, id, "solution.ts"));
  await withCompiler(folder, (compiler) => {
    const path = join(folder, "17-your-game/play.ts");
    compiler.open([{ path }], (program) => {
      expect(program.diagnostics(path)).toEqual([]);
      expect(program.value(path, "Small")).toMatchObject({ cols: "a b c d", row1: "1 # # #", status: "playing" });
      expect(program.value(path, "Large")).toMatchObject({ cols: "a b c d e f g h", status: "playing" });
    });
  });
});

describe("the boards", () => {
  /** Each lesson's board, when the first `count` of its types are written. */
  function boardsAfter(compiler, folder, count) {
    const textOf = (id) => {
      const exercise = parse(original(id, "exercise.ts"));
      const handedOut = (name) => bodiesOf(exercise.statements.find((node) => node.name?.text === name))[0].getText();
      const later = askedIn(id).slice(count);
      return count === 0 ? exercise.text : answer(id, (name) => later.includes(name) && handedOut(name));
    };
    writeExercises(folder, textOf);
    const paths = IDS.map((id) => join(folder, id, "board.ts"));
    return compiler.open(
      paths.map((path) => ({ path })),
      (program) =>
        paths.map((path) => {
          expect.soft(program.diagnostics(path), `${path} after ${count}`).toEqual([]);
          const lines = linesOf(program.value(path, "Board"));
          expect(lines?.[0]?.kind, `${path} after ${count}`).toBe("letters");
          return lines.map(({ text }) => text).join("\n");
        }),
    );
  }

  test("are drawn with no error at every stage of a lesson", async () => {
    const folder = freshCourse();
    const most = Math.max(...IDS.map((id) => askedIn(id).length));
    await withCompiler(folder, (compiler) => {
      for (let count = 1; count < most; count++) boardsAfter(compiler, folder, count);
    });
  });

  test("are the work of the learner's types, and each shows something new", async () => {
    const folder = freshCourse();
    const [before, after] = await withCompiler(folder, (compiler) =>
      [0, Number.POSITIVE_INFINITY].map((count) => boardsAfter(compiler, folder, count)),
    );
    for (const [index, id] of IDS.entries()) {
      expect.soft(after[index], id).not.toBe(before[index]);
      expect.soft(after[index], id).not.toContain("?");
    }
    expect(new Set(after).size).toBe(IDS.length);
    expect(after[0]).toContain("a b c d\n# F # F\n# # # #\n# # F #\n# # F F");
  });
});

test("every check is one that the grader reads", () => {
  for (const id of IDS) {
    const source = original(id, "checks.ts");
    expect(checksOf(id), id).toHaveLength(source.split("Expect<").length - 1);
  }
});

/** The files for tsd and for the real engine are no part of any check. */
const IMPORTS = readdirSync(ORIGINAL, { recursive: true })
  .filter((file) => file.endsWith(".ts") && !/with-tsd|real\.ts/.test(file))
  .flatMap((file) => ts.preProcessFile(original(file)).importedFiles.map(({ fileName }) => ({ file, from: fileName })));

test("the lessons import no package, so an editor is all that they need", () => {
  expect(IMPORTS.length).toBeGreaterThan(IDS.length);
  expect(IMPORTS.filter(({ from }) => !from.startsWith("."))).toEqual([]);
});

test("no lesson imports another's exercise, so each can be solved while all others are not", () => {
  expect(IMPORTS.filter(({ from }) => /\d\d-.*\/exercise/.test(from))).toEqual([]);
});
