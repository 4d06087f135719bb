import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript-5.9";
import { describe, expect, test } from "vitest";
import { ORIGINAL } from "../../src/cli/learn/folder.js";
import { checkLessons } from "../../src/cli/learn/progress.js";
import { withCompiler } from "../../src/compiler/index.js";
import { COMPILERS, checksOf, freshCourse, IDS, original, useOwnTypes } from "./course.js";

const subjectsOf = (checks) => [...new Set(checks.map(({ subject }) => subject))];
const checkAll = (folder) => withCompiler(folder, (compiler) => checkLessons(compiler, folder, IDS));

function writeExercises(folder, textOf) {
  for (const id of IDS) writeFileSync(join(folder, id, "exercise.ts"), textOf(id));
}

/** The solution, with `body` for each type that the learner is asked to write. */
function answerAllWith(body, id) {
  const asked = subjectsOf(checksOf(id));
  const file = ts.createSourceFile("solution.ts", original(id, "solution.ts"), ts.ScriptTarget.Latest);
  const rewrite = (node) =>
    asked.includes(node.name?.text) ? `${file.text.slice(node.pos, node.type.pos)} ${body};` : node.getFullText(file);
  return file.statements.map(rewrite).join("");
}

function expectEveryTypeToFail(course) {
  expect(course).toHaveLength(IDS.length);
  for (const { id, grade } of course) {
    expect(grade.passed, id).toBe(false);
    expect(subjectsOf(grade.failures), id).toEqual(subjectsOf(grade.checks));
  }
}

describe.each(COMPILERS)("on %s", (compiler) => {
  test("as handed out, every type fails a check, and nothing else is wrong", async () => {
    const course = await checkAll(freshCourse(compiler));
    expectEveryTypeToFail(course);
    expect(course.flatMap(({ grade }) => grade.errors)).toEqual([]);
  });

  test.each(["any", "never"])("%s passes for no type of any lesson", async (body) => {
    const folder = freshCourse(compiler);
    writeExercises(folder, (id) => answerAllWith(body, id));
    expectEveryTypeToFail(await checkAll(folder));
  });
});

test.each(["typescript-5.4", "typescript-6.0", ...COMPILERS])(
  "on %s every solution passes, and the game runs on the learner's files alone",
  async (name) => {
    const folder = freshCourse(name);
    writeExercises(folder, (id) => original(id, "solution.ts"));
    for (const id of IDS) rmSync(join(folder, id, "solution.ts"));
    await useOwnTypes(folder, IDS);

    await withCompiler(folder, (compiler) => {
      expect(checkLessons(compiler, folder, IDS).filter(({ grade }) => !grade.passed)).toEqual([]);
      const path = join(folder, "17-your-game/play.ts");
      compiler.open([{ path }], (program) => {
        expect(program.diagnostics(path)).toEqual([]);
        // As text, because compilers have different rules for the order of the lines.
        expect(program.text(path, "Small")).toMatch(
          /^{ cols: "a b c d"; row1: "1 # # #"; row2: .* row4: [^;]*; status: "playing"; }$/,
        );
        expect(program.value(path, "Large")).toMatchObject({ cols: "a b c d e f g h", status: "playing" });
      });
    });
  },
);

test("each solution passes while every other lesson is unsolved", async () => {
  const folder = freshCourse();
  await withCompiler(folder, (compiler) => {
    for (const id of IDS) {
      writeFileSync(join(folder, id, "exercise.ts"), original(id, "solution.ts"));
      expect(checkLessons(compiler, folder, [id])[0].grade.passed, id).toBe(true);
      writeFileSync(join(folder, id, "exercise.ts"), original(id, "exercise.ts"));
    }
  });
});

test("every check is one that the grader reads", () => {
  for (const id of IDS) {
    const source = original(id, "checks.ts");
    expect(checksOf(id), id).toHaveLength(source.split("Expect<").length - 1);
  }
});

test("the lessons import no package, so an editor is all that they need", () => {
  const files = readdirSync(ORIGINAL, { recursive: true }).filter((file) => file.endsWith(".ts"));
  const imports = files.flatMap((file) => ts.preProcessFile(original(file)).importedFiles);
  expect(imports.length).toBeGreaterThan(IDS.length);
  expect(imports.filter(({ fileName }) => !fileName.startsWith("."))).toEqual([]);
});
