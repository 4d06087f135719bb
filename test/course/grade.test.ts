import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { drawMarkdown } from "../../src/cli/learn/markdown.js";
import { checkLessons } from "../../src/cli/learn/progress.js";
import { colorsFor } from "../../src/cli/output.js";
import { withCompiler } from "../../src/compiler/index.js";
import { describeFailure, grade, readChecks } from "../../src/course/grade.js";
import { readLesson } from "../../src/course/lesson.js";
import { COMPILERS, freshCourse, original } from "./course.js";

describe.each(COMPILERS)("on %s", (name) => {
  test("a wrong answer is reported as what it comes to", async () => {
    const folder = freshCourse(name);
    const answers = {
      false: "false",
      never: "never",
      any: "any",
      "Both<Content>": '["B", "x" | "y"]',
      '"; got: }"': '"; got: }"',
      Misspelt: expect.stringMatching(/^(any|Misspelt)$/),
      "Endless<Content>": expect.stringMatching(/^error TS(2589|5114): the recursion is too deep/),
    };
    const helpers = `type Small = "x" | "y"; type Both<T> = [T, Small]; type Endless<T> = T extends 0 ? 0 : Endless<T>;`;
    await withCompiler(folder, (compiler) => {
      for (const [body, got] of Object.entries(answers)) {
        const source = original("01-conditionals/solution.ts").replace('Content extends "B" ? true : false', body);
        writeFileSync(join(folder, "01-conditionals/exercise.ts"), source + helpers);
        const [{ grade }] = checkLessons(compiler, folder, ["01-conditionals"]);
        expect(grade.failures[0], body).toMatchObject({ expression: 'IsMine<"B">', expected: "true", got });
      }
    });
  });
});

test("an intersection with the right properties is called one", async () => {
  const folder = freshCourse();
  const source = original("15-drawing/solution.ts").replace("{ [Key in keyof Parts]: Parts[Key] }", "Parts");
  writeFileSync(join(folder, "15-drawing/exercise.ts"), source);
  const [{ grade }] = await withCompiler(folder, (compiler) => checkLessons(compiler, folder, ["15-drawing"]));
  expect(grade.failures[0]).toMatchObject({
    expected: "{ x: 1; y: 2; }",
    got: expect.stringContaining("intersection"),
  });
});

test("a check is split at its own comma", () => {
  const source = '  // Cut\r\n  Expect<Same<Cut<"a,>", [1, 2]>, { x: [3, 4] }>>, // why\r\n';
  expect(readChecks(source)).toEqual([
    { line: 2, subject: "Cut", expression: 'Cut<"a,>", [1, 2]>', expected: "{ x: [3, 4] }", note: "why" },
  ]);
});

test("an error outside the checks fails the lesson, and so does having no checks", () => {
  const error = { file: "exercise.ts", line: 1, code: 1005, message: "';' expected." };
  expect(grade("Expect<Same<A, 1>>,", [error])).toMatchObject({ passed: false, failures: [], errors: [error] });
  expect(grade("Expect<Same<A, 1>>,", []).passed).toBe(true);
  expect(grade("", []).passed).toBe(false);
});

test("a failure reads as expected and got", () => {
  const message = "Type '{ expected: 1; got: 2; }' does not satisfy the constraint 'true'.";
  const { failures } = grade("Expect<Same<A, One>>,", [{ file: "a/checks.ts", line: 1, code: 2344, message }]);
  expect(failures.map(describeFailure)).toEqual(["A: expected 1, got 2"]);
});

test("a README saved on Windows reads the same, and its text gives nothing away", () => {
  const readme = original("01-conditionals/README.md");
  const lesson = readLesson(readme);
  expect(readLesson(`\uFEFF${readme.replaceAll("\n", "\r\n")}`)).toEqual(lesson);
  expect(lesson.title).toBe("Literal types and conditions");
  expect(lesson.text).not.toContain("export type IsMine");
  expect(lesson.solution).not.toContain("details>");
});

test("Markdown is wrapped between words, and code is kept whole", () => {
  const markdown = "## Title\nAsk **this**: `A extends B`, or `` `!x` `` in [a link](b.md).\n```ts\na  b\n```";
  expect(drawMarkdown(markdown, 16, colorsFor({}, {}))).toEqual([
    "Title",
    "Ask this:",
    "A extends B, or",
    "`!x` in a link.",
    "    a  b",
  ]);
});
