import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { drawMarkdown } from "../../src/cli/learn/markdown.js";
import { checkLessons } from "../../src/cli/learn/progress.js";
import { colorsFor } from "../../src/cli/output.js";
import { withCompiler } from "../../src/compiler/index.js";
import { readChecks } from "../../src/course/checks.js";
import { grade } from "../../src/course/grade.js";
import { readLesson } from "../../src/course/lesson.js";
import { ownParts, useOwnParts } from "../../src/course/parts.js";
import { linesOf } from "../../src/course/picture.js";
import { COMPILERS, freshCourse, original, parse } from "./course.js";

describe.each(COMPILERS)("on %s", (name) => {
  test("a wrong answer is reported as what it comes to", async () => {
    const folder = freshCourse(name);
    const answers = {
      false: "false",
      never: "never",
      any: "any",
      "Both<Content>": '["B", "x" | "y"]',
      '"; got: }"': '"; got: }"',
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

  test("a sweep is reported as the call that it found wrong", async () => {
    const folder = freshCourse(name);
    const source = original("01-conditionals/solution.ts").replace("b: 1", "b: 9");
    writeFileSync(join(folder, "01-conditionals/exercise.ts"), source);
    const [{ grade }] = await withCompiler(folder, (compiler) => checkLessons(compiler, folder, ["01-conditionals"]));
    expect(grade.failures).toMatchObject([{ expression: 'ColumnIndex<"b">', expected: "1", got: "9" }]);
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

test("a bot in a sweep is reported by its name, and a bot that is begun is not taken for unwritten", async () => {
  const folder = freshCourse();
  const source = original("28-bots/solution.ts")
    .replace('flag: Ask<Player, this["view"], "flag">', 'flag: "TODO"')
    .replace(/Settled<this.*>/g, '"TODO"');
  writeFileSync(join(folder, "28-bots/exercise.ts"), source);
  const [{ grade, unwritten }] = await withCompiler(folder, (compiler) => checkLessons(compiler, folder, ["28-bots"]));
  expect(grade.failures.at(-1)).toMatchObject({
    expression: 'Guessing<Idle, "2F #2">',
    note: "the bot's answer to that picture",
  });
  expect(unwritten).toEqual(["OneNumber"]);
});

test("a check is read however it is laid out, and not from a comment", () => {
  const source = `type Checks = [
    // Cut
    Expect<Same<Cut<'a,>', [1, 2]>, { x: [3, 4] }>>, // why
    // Expect<Same<Cut<"">, 0>>,
    Expect<
      Same<Cut<"b">, 1>
    >, // brief
    Expect<Same<Cut<"c">, 2>>
  ];`.replaceAll("\n", "\r\n");
  expect(readChecks(parse(source))).toEqual([
    { line: 3, lastLine: 3, subject: "Cut", expression: "Cut<'a,>', [1, 2]>", expected: "{ x: [3, 4] }", note: "why" },
    { line: 5, lastLine: 7, subject: "Cut", expression: 'Cut<"b">', expected: "1", note: "brief" },
    { line: 8, lastLine: 8, subject: "Cut", expression: 'Cut<"c">', expected: "2" },
  ]);
});

const CHECKS = readChecks(parse("type Checks = [Expect<Same<A, One>>];"));

test("an error outside the checks fails the lesson, and so does having no checks", () => {
  const error = { file: "exercise.ts", line: 1, code: 1005, message: "';' expected." };
  expect(grade(CHECKS, [error])).toMatchObject({ passed: false, failures: [], errors: [error] });
  expect(grade(CHECKS, []).passed).toBe(true);
  expect(grade([], []).passed).toBe(false);
});

test("a failure has what was expected and what was got, as the compiler spells them", () => {
  const message = "Type '{ expected: 1; got: 2; }' does not satisfy the constraint 'true'.";
  const { failures } = grade(CHECKS, [{ file: "a/checks.ts", line: 1, code: 2344, message }]);
  expect(failures).toMatchObject([{ expression: "A", expected: "1", got: "2" }]);
});

test("parts are switched in either kind of quotes, and a comment is no part", () => {
  const comment = '// export type { C } from "./03-c/exercise.js";\n';
  const tree = parse(`${comment}export type { A } from './01-a/exercise.js';\nexport * from "./02-b/solution.js";`);
  expect(ownParts(tree)).toEqual(["01-a"]);
  expect(useOwnParts(tree, ["01-a"])).toBe(tree.text);
  expect(useOwnParts(tree, ["02-b"])).toBe(
    `${comment}export type { A } from "./01-a/solution.js";\nexport * from "./02-b/exercise.js";`,
  );
});

test.each([
  ['[["#", 1], ["F", 10]]', ["   :  a  b", "01 :  #  1", "02 :  F 10"]],
  ['["1##", "0F#"]', ["   : a b c", "01 : 1 # #", "02 : 0 F #"]],
  ['{ "cols": "a b", "row1": "# 1", "status": "won" }', ["cols : a b", "row1 : # 1", "status : won"]],
  ["[[0, 1], [2, 3]]", undefined],
  ['[["#"], ["#", "#"]]', undefined],
  ['["a1", "b2"]', undefined],
  ['["0", "1"]', undefined],
  ['{ "x": 1 }', undefined],
  ["[]", undefined],
])("%s is drawn as %j", (value, lines) => {
  expect(linesOf(JSON.parse(value))?.map(({ label, text }) => `${label} : ${text}`)).toEqual(lines);
});

test("a README saved on Windows reads the same, and its text gives nothing away", () => {
  const readme = original("01-conditionals/README.md");
  const lesson = readLesson(readme);
  expect(readLesson(`\uFEFF${readme.replaceAll("\n", "\r\n")}`)).toEqual(lesson);
  expect(lesson.title).toBe("Literal types and conditions");
  expect(lesson.text).not.toContain("export type IsMine");
  expect(lesson.solution).not.toContain("details>");
});

test("a heading in an example ends no section", () => {
  const { text, engine } = readLesson(
    "# 1. A\n\n```text\n## Hints\n```\n\n## Hints\n\n## In the real engine\n\nThere.",
  );
  expect([text, engine]).toEqual(["```text\n## Hints\n```", "There."]);
});

test("a list hangs from its marks, and a table's columns line up", () => {
  const markdown = "1. one two three\n2. `a`\n\n| A | B |\n| - | - |\n| `x \\| y` | z |";
  expect(drawMarkdown(markdown, 10, colorsFor({}, {}))).toEqual([
    "1. one two",
    "   three",
    "2. a",
    "",
    "A      B",
    "x | y  z",
  ]);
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
