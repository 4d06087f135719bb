import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { describe, expect, test } from "vitest";
import { ORIGINAL } from "../../src/cli/learn/folder.js";
import { routesIn } from "../../src/cli/learn/routes.js";
import { Session } from "../../src/cli/learn/session.js";
import { colorsFor } from "../../src/cli/output.js";
import { withCompiler } from "../../src/compiler/index.js";
import { ownParts } from "../../src/course/parts.js";
import { project, ROOT } from "../compiler/projects.js";
import { freshCourse, IDS, original, parse } from "./course.js";

const [FIRST, SECOND] = IDS;
const read = (...path) => readFileSync(join(...path), "utf8");
const solve = (folder, id) => writeFileSync(join(folder, id, "exercise.ts"), original(id, "solution.ts"));

function learn(cwd, ...words) {
  const env = { ...process.env, NO_COLOR: "1" };
  return spawnSync(process.execPath, [join(ROOT, "dist/cli/main.js"), "learn", ...words], {
    cwd,
    env,
    encoding: "utf8",
  });
}

describe("without a terminal", () => {
  test("it copies the course, shows the first failing check, and ends", () => {
    const cwd = project();
    writeFileSync(join(cwd, "tsconfig.json"), "{}");
    const { status, stdout } = learn(cwd);
    expect(status).toBe(0);
    expect(stdout).toContain(`0 of ${IDS.length} lessons passed`);
    expect(stdout).toContain('IsMine<"B">\n  expected true, got "TODO"');
    expect(stdout).toContain('add it to "exclude"');
    expect(readdirSync(join(cwd, "typesweeper-course"))).toEqual(
      readdirSync(ORIGINAL).filter((name) => name !== "biome.json"),
    );
  });

  test("a second run keeps the learner's work, restores what is missing, and moves on", () => {
    const folder = freshCourse();
    solve(folder, FIRST);
    rmSync(join(folder, SECOND), { recursive: true });
    const { stdout } = learn(folder, ".");
    expect(stdout).toContain(`1 of ${IDS.length} lessons passed\n\n2. Patterns and variables`);
    expect(read(folder, FIRST, "exercise.ts")).toBe(original(FIRST, "solution.ts"));
  });

  test("from inside the course it goes on with that course, unless one was copied there", () => {
    const folder = freshCourse();
    solve(folder, FIRST);
    for (const cwd of [folder, join(folder, SECOND)]) {
      expect(learn(cwd).stdout).toContain(`1 of ${IDS.length} lessons passed`);
      expect(existsSync(join(cwd, "typesweeper-course"))).toBe(false);
    }
    learn(folder, "typesweeper-course");
    expect(learn(folder).stdout).toContain(`0 of ${IDS.length} lessons passed`);
  });

  test("a syntax error is shown with its place, and spoils no other lesson", () => {
    const folder = freshCourse();
    solve(folder, SECOND);
    writeFileSync(join(folder, FIRST, "exercise.ts"), "\nexport type IsMine<Content> = Content extends;");
    const { stdout } = learn(folder, ".");
    expect(stdout).toMatch(/1 of \d+ lessons passed.*exercise\.ts:2 error TS1110 in IsMine\n.*Content extends;/s);
    expect(stdout).not.toContain("✗");
  });

  test("a type error names its type, which the hint is then for", () => {
    const folder = freshCourse();
    const source = original(FIRST, "solution.ts")
      .replace('"0" ? "1" : "0"', '"0" ? "0" : "0"')
      .replace("Letter extends keyof Columns ? Columns[Letter] : undefined", "Columns[Letter]");
    writeFileSync(join(folder, FIRST, "exercise.ts"), source);
    expect(learn(folder, ".").stdout).toMatch(/error TS2536 in ColumnIndex/);
    expect(learn(folder, ".", "--hint").stdout).toContain("ColumnIndex, hint 1");

    const helped = source.replace("Columns[Letter];", "Look<Letter>; type Look<Key> = Columns[Key];");
    writeFileSync(join(folder, FIRST, "exercise.ts"), helped);
    expect(learn(folder, ".", "--hint").stdout).toContain("ColumnIndex, hint 1");
  });

  test("an alias named Try… is shown as what it comes to", () => {
    const folder = freshCourse();
    writeFileSync(join(folder, FIRST, "exercise.ts"), `${original(FIRST, "solution.ts")}type TryIt = [Flip<"0">];`);
    expect(learn(folder, ".", "--lesson", "1").stdout).toContain('\n\nTryIt = ["1"]');
  });

  test("the board is drawn from the learner's types, and so is a Try that is a grid", () => {
    const folder = freshCourse();
    expect(learn(folder, ".").stdout).toMatch(/^ +a b c d\n +01 {2}\? \? \? \?$/m);
    const tried = 'type TryGrid = [[ToggleFlag<"#">, 1], ["#", "#"]];';
    writeFileSync(join(folder, FIRST, "exercise.ts"), original(FIRST, "solution.ts") + tried);
    const { stdout } = learn(folder, ".", "--lesson", "1");
    expect(stdout).toMatch(/01 {2}# F # F +a b\n +02 {2}# # # # +01 {2}F 1\n/);
  });

  test("a route is followed, be it the course's or one in the copy's routes.json", () => {
    const folder = freshCourse();
    for (const id of IDS.slice(0, 3)) solve(folder, id);
    const routes = join(folder, "routes.json");
    writeFileSync(routes, '\uFEFF{\r\n  // Class 2b\r\n  "short": [1, 9], "monday": [2, 13, 13,],\r\n}');
    expect(learn(folder, ".", "--short").stdout).toMatch(/short route: 1 of 2\n\n9\. /);
    expect(learn(folder, ".", "--route", "monday").stdout).toMatch(/monday route: 1 of 2\n\n13\. /);
    expect(learn(folder, ".", "--route", "friday")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('short or hour or monday, not "friday"'),
    });

    writeFileSync(routes, '{ "hour": [1, 99] }');
    expect(learn(folder, ".", "--route", "hour").stdout).toMatch(/not followed: "hour" has 99.*3 of 4\n\n17\. /s);
  });

  test("where the order is free, the checks and hints are those of the type that is begun, or named", () => {
    const folder = freshCourse();
    const id = "26-challenges";
    writeFileSync(join(folder, id, "exercise.ts"), original(id, "exercise.ts").replace(/(Chord<.*)"TODO"/, "$1View"));
    expect(learn(folder, ".", "--lesson", "26").stdout).toMatch(/Chord<.*\n.*expected/);
    expect(learn(folder, ".", "--lesson", "26", "--type", "RevealWrapped", "--hint").stdout).toMatch(
      /^RevealWrapped, /,
    );
  });

  test("hints come one by one, and the solution is shown, not written", () => {
    const folder = freshCourse();
    expect(learn(folder, ".", "--hint").stdout.match(/IsMine, hint \d/g)).toHaveLength(1);
    expect(learn(folder, ".", "--lesson", "2", "--hint", "9").stdout.match(/First, hint \d/g)).toHaveLength(2);
    expect(learn(folder, ".", "--solution").stdout).toContain("export type XorBit");
    expect(read(folder, FIRST, "exercise.ts")).toBe(original(FIRST, "exercise.ts"));
  });

  test("a reset keeps every version that it replaces", () => {
    const folder = freshCourse();
    for (const work of ["// first try", "// second try"]) {
      writeFileSync(join(folder, FIRST, "exercise.ts"), work);
      expect(learn(folder, ".", "--lesson", "1", "--reset").stdout).toContain("Your version is kept");
    }
    expect(read(folder, FIRST, "exercise.ts")).toBe(original(FIRST, "exercise.ts"));
    expect([1, 2].map((number) => read(folder, FIRST, `exercise.ts.${number}.bak`))).toEqual([
      "// first try",
      "// second try",
    ]);
  });

  test.each([
    [["--lesson", "0"], 2, "--lesson takes a number from 1 to"],
    [["--lesson", "99"], 2, "--lesson takes a number from 1 to"],
    [["--hint", "course"], 2, "Name the folder before it"],
    [["--hint", "--solution"], 2, "only one of"],
    [["--short", "--route", "hour"], 2, "only one of"],
    [["--lesson", "1", "--type", "Chord"], 2, "--type takes IsMine or Flip"],
    [["--reset"], 2, "--reset needs --lesson"],
    [["notes.txt"], 1, "is a file"],
    [["."], 1, "holds other files"],
    [[ORIGINAL], 1, "is the original"],
  ])("%j is refused, and nothing is written", (words, code, message) => {
    const cwd = project();
    writeFileSync(join(cwd, "notes.txt"), "mine");
    expect(learn(cwd, ...words)).toMatchObject({ status: code, stdout: "", stderr: expect.stringContaining(message) });
    expect(readdirSync(cwd)).toEqual(["notes.txt"]);
  });
});

test.each([
  ["", "line 1 is not JSON"],
  ['{\n"a": [1 2] }', "line 2 is not JSON"],
  ["[1, 2]", "should name its routes"],
  ['{ "a": "1, 2" }', "should be a list"],
  ['{ "a": ["01-conditionals"] }', "a lesson is a number from 1 to"],
])("a routes.json of %j is not followed, and the reason is given", (text, reason) => {
  const folder = project();
  writeFileSync(join(folder, "routes.json"), text);
  const { routes, notice } = routesIn(folder);
  expect(notice).toEqual([expect.stringContaining(reason)]);
  expect(routes.map(({ name }) => name)).toEqual(["short", "hour"]);
});

test("a copy's links still lead to the engine", () => {
  const folder = join(freshCourse(), FIRST);
  const links = [...read(folder, "README.md").matchAll(/\]\(<?(.*?)>?\)/g)];
  expect(links.length).toBeGreaterThan(0);
  for (const [, link] of links) expect(existsSync(resolve(folder, link)), link).toBe(true);
});

test("the learner's game is drawn, and a part that breaks later lessons is reported until it is mended", async () => {
  const folder = freshCourse();
  for (const id of [FIRST, "14-parsing", "17-your-game"]) solve(folder, id);
  // It passes lesson 13, where no word begins with "c1".
  const faulty = original("13-strings/solution.ts").replace('Word extends ""', 'Word extends "" | "c1"');
  writeFileSync(join(folder, "13-strings/exercise.ts"), faulty);

  await withCompiler(folder, (compiler) => {
    const session = new Session(compiler, folder, { id: "17-your-game" });
    const screen = () => session.draw({ folder, width: 80, colors: colorsFor({}, {}) }).join("\n");
    expect(screen()).toMatch(/Small[^\n]*\n.*cols {2}a b c d.*\n.*row1 {2}1 # # #/);

    session.press("o");
    expect(screen()).toContain("no longer pass: 17.");
    expect(screen()).toContain("Your own lesson 13 breaks this one.");
    session.press("o");
    expect(screen()).toContain(`4 of ${IDS.length}`);
    session.press("o");
    solve(folder, "13-strings");
    session.saved(["13-strings"]);
    expect(screen()).toContain(`4 of ${IDS.length}`);
    expect(screen()).not.toMatch(/no longer pass|breaks this one/);
  });
});

test("a session follows the keys and the saved files", async () => {
  const folder = freshCourse();
  await withCompiler(folder, (compiler) => {
    const session = new Session(compiler, folder, routesIn(folder));
    function after(...keys) {
      for (const key of keys) session.press(key);
      return session.draw({ folder, width: 80, colors: colorsFor({}, {}) }).join("\n");
    }

    expect(after("p")).toContain("1. Literal types");
    expect(after("h")).toMatch(/IsMine, hint 1 of 2(?!.*hint 2)/s);
    expect(after("h", "h")).toContain("IsMine, hint 2 of 2");
    expect(after("tab", "h")).toMatch(/Flip<"0">.*Flip, hint 1/s);
    expect(after("t")).toContain("Worked example: a table");
    expect(after("s")).toContain("export type XorBit");
    expect(after("l", "n")).toMatch(/^> +2\. Patterns/m);

    expect(after("return")).toMatch(/^2\. Patterns/m);
    expect(after("f", "n", "n", "n", "n")).toMatch(/short route: 0 of.*^8\. /ms);
    expect(after("f")).toContain("The hour route: lessons 1, 2, 3, 17, in about 60 minutes.");
    expect(after("f", "n", "n", "n", "n")).toMatch(/^5\. /m);

    solve(folder, FIRST);
    session.saved([FIRST]);
    expect(after()).toMatch(/1 of \d+ lessons passed.*1\. Literal types.*checks pass/s);
    after("o");
    expect(ownParts(parse(read(folder, "parts.ts")))).toEqual([FIRST]);

    solve(folder, SECOND);
    session.saved([SECOND]);
    expect(ownParts(parse(read(folder, "parts.ts")))).toEqual([FIRST, SECOND]);
    after("r", "y", "p");

    expect(after("r")).toContain("(y/n)");
    expect(after("n")).toContain("checks pass");
    expect(existsSync(join(folder, FIRST, "exercise.ts.1.bak"))).toBe(false);
    expect(after("r", "y")).toContain('got "TODO"');
    expect(read(folder, FIRST, "exercise.ts.1.bak")).toBe(original(FIRST, "solution.ts"));
    expect(read(folder, "parts.ts")).toBe(original("parts.ts"));

    rmSync(join(folder, SECOND, "exercise.ts"));
    session.saved([SECOND]);
    expect(after()).toContain("The file is missing");
  });
});
