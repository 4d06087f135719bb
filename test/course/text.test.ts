// The lessons' text is true: its types, its errors, its figures and its links.
import { execFileSync } from "node:child_process";
import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import tsd from "tsd";
import ts from "typescript-5.9";
import { describe, expect, test } from "vitest";
import { ORIGINAL } from "../../src/cli/learn/folder.js";
import { withCompiler } from "../../src/compiler/index.js";
import { readLesson } from "../../src/course/lesson.js";
import { newGame, play, solve, status } from "../../src/mirror/index.js";
import { project, ROOT } from "../compiler/projects.js";
import { blocks, COMPILERS, checksOf, freshCourse, IDS, original } from "./course.js";

/** A lesson, without the padding in its tables. */
const lesson = (id) => readLesson(original(id, "README.md").replace(/^\|.*/gm, (row) => row.replace(/ +/g, " ")));

/** A lesson's examples as one module, with a check for each `//=>`. */
function examples(id) {
  const { text, engine } = lesson(id);
  const code = blocks(`${text}\n${engine}`, "ts").join("\n");
  const claims = [...code.matchAll(/^type (\w+) = [^;]*?(?:;[^\n]*?)*; \/\/=> (.*)$/gm)];
  expect(claims, id).toHaveLength(code.split("//=>").length - 1);
  // `Same` lets no `any` pass, and lesson 18 shows some on purpose.
  const claim = (name, type) =>
    type === "any" ? `0 extends 1 & ${name} ? true : false` : `Check.Same<${name}, ${type}>`;
  const checks = claims.map(([, name, type]) => `export type Claim${name} = Check.Expect<${claim(name, type)}>;`);
  return [code, 'import type * as Check from "../check.js";', ...checks].join("\n");
}

test.each(COMPILERS)("on %s the examples give the types and the errors that they say", async (name) => {
  const files = IDS.map((id) => ({ path: join(ORIGINAL, id, "examples.ts"), text: examples(id) }));
  await withCompiler(project(name), (compiler) =>
    compiler.open(files, (program) => {
      for (const { path, text } of files) {
        const lines = text.split("\n");
        const said = lines.flatMap(
          (line) =>
            /\/\/ error TS(\d+)$/
              .exec(line)
              ?.slice(1)
              .map((code) => `${code} ${line}`) ?? [],
        );
        // 7.1 has a second code for a recursion that is too deep.
        const found = program
          .diagnostics(path)
          .map(({ code, line }) => `${code === 5114 ? 2589 : code} ${lines[line - 1]}`);
        expect.soft(found, path).toEqual(said);
      }
    }),
  );
});

describe.each(IDS)("%s", (id) => {
  const subjects = [...new Set(checksOf(id).map(({ subject }) => subject))];

  test("has graded hints for each type, and is in the list of lessons", () => {
    const { title, hints } = lesson(id);
    expect([...new Set(hints.map(({ subject }) => subject))]).toEqual(subjects);
    for (const subject of subjects) {
      const grades = hints.filter((hint) => hint.subject === subject).map(({ grade }) => grade);
      expect([
        [1, 2],
        [1, 2, 3],
      ]).toContainEqual(grades);
    }
    expect(original("README.md")).toContain(`[${title}](${id}/README.md)`);
  });

  test("explains the very types of solution.ts", () => {
    const quoted = blocks(lesson(id).solution, "ts").flatMap((block) => block.trim().split("\n\n"));
    expect(quoted).toHaveLength(subjects.length);
    for (const type of quoted) expect(original(id, "solution.ts")).toContain(type);
  });

  test("names types that the engine has, in the files that it links to", () => {
    const { engine } = lesson(id);
    const named = [...engine.matchAll(/`(\w+)` in \[(\S+)\]\(\.\.\/\.\.\/\2\)/g)];
    expect(named.length).toBeGreaterThan(0);
    expect(named).toHaveLength(engine.split("](").length - 1);
    for (const [, name, file] of named) {
      expect(readFileSync(join(ROOT, file), "utf8"), file).toMatch(new RegExp(`\\b(type|interface) ${name}\\b`));
    }
  });
});

test("the JavaScript of lessons 6 and 7 gives their figures and the known board", () => {
  const sketch = [blocks(lesson("06-xorshift").text, "js")[0], ...blocks(lesson("07-random-pairs").text, "js")].join(
    "\n",
  );
  const isTaken = (pair, seen) => seen.map(String).includes(String(pair));
  const { random, second, third, draw, drawMines } = new Function(
    "isTaken",
    `${sketch}; return { random, second, third, draw, drawMines };`,
  )(isTaken);

  expect([random(465), second(465), third(465)]).toEqual([59685, 31640, 47043]);

  const bits = [...lesson("06-xorshift").text.matchAll(/ ([01]{16})\b/g)].map(([, digits]) =>
    Number.parseInt(digits, 2),
  );
  const mixed = 465 ^ (465 << 7);
  expect(bits).toEqual([465, 465 << 7, mixed, mixed >> 9, 59685]);

  const table = [...lesson("07-random-pairs").text.matchAll(/^\| (\d+) \| (\d+) \| (\d+) \| `(.*)`/gm)];
  expect(table).toHaveLength(7);
  for (const [state, ...row] of table.map((cells) => cells.slice(1).map((cell) => JSON.parse(cell)))) {
    expect(row).toEqual([second(state), third(state), draw(state)]);
  }

  const mines = drawMines(465, 5, [0, 0]);
  const rows = [0, 1, 2, 3].map((y) => [0, 1, 2, 3].map((x) => (isTaken([x, y], mines) ? "B" : "_")).join(""));
  expect(rows).toEqual(["_B_B", "____", "__B_", "__BB"]);
});

/** What an editor shows for an alias in a lesson's folder. */
function hover(id, code, alias) {
  const path = join(ORIGINAL, id, "hover.ts").replaceAll("\\", "/");
  const read = (file) => (file === path ? code : ts.sys.readFile(file));
  const service = ts.createLanguageService({
    ...ts.sys,
    useCaseSensitiveFileNames: () => true,
    getCompilationSettings: () => ({ strict: true, types: [], lib: ["lib.es5.d.ts"] }),
    getDefaultLibFileName: ts.getDefaultLibFilePath,
    getScriptFileNames: () => [path],
    getScriptVersion: () => "1",
    getScriptSnapshot: (file) => ts.ScriptSnapshot.fromString(read(file) ?? ""),
  });
  return ts.displayPartsToString(service.getQuickInfoAtPosition(path, code.indexOf(`type ${alias} `) + 5).displayParts);
}

test("the hovers are as lessons 15 and 17 show them, and the largest board is whole", () => {
  const { text } = lesson("17-your-game");
  expect(hover("17-your-game", blocks(text, "ts")[0], "Game")).toBe(blocks(text, "text")[0].trim());

  const play = original("17-your-game/play.ts").replace("./exercise.js", "./solution.js");
  expect(hover("17-your-game", play, "Large").match(/^ {4}row\d: "\S( \S){7}";$/gm)).toHaveLength(8);

  expect(hover("15-drawing", examples("15-drawing"), "Sheet")).toContain('& Podium<["Ada"]>');
  expect(hover("15-drawing", examples("15-drawing"), "Flat")).toContain('gold: "Ada"');
});

test("lesson 17's large board can be cleared without a guess", async () => {
  const [, setup] = /Large = Minesweeper<(.*), "h1">/.exec(original("17-your-game/play.ts"));
  const path = join(ORIGINAL, "17-your-game/mines.ts");
  const text = `import type { PlaceMines } from "./solution.js"; type Mines = PlaceMines<${setup}, [7, 0]>;`;
  const mines = await withCompiler(ROOT, (compiler) =>
    compiler.open([{ path, text }], (program) => program.value(path, "Mines")),
  );
  const layout = Array.from({ length: 8 }, () => Array(8).fill("."));
  for (const [x, y] of mines) layout[y][x] = "*";
  expect(mines).toHaveLength(10);
  expect(status(solve(play(newGame({ layout }), "h1")))).toBe("won");
});

test("tsd fails the line that lesson 19 says, and no other", async () => {
  const folder = freshCourse();
  const code = blocks(lesson("19-testing").text, "ts").find((block) => block.includes('from "tsd"'));
  symlinkSync(join(ROOT, "node_modules/tsd"), join(folder, "../node_modules/tsd"), "junction");
  writeFileSync(join(folder, "package.json"), "{}");
  writeFileSync(join(folder, "19-testing/next.test-d.ts"), code);

  const found = await tsd({ cwd: folder, typingsFile: "parts.ts", testFiles: ["19-testing/next.test-d.ts"] });
  expect(found.map(({ line }) => code.split("\n")[line - 1])).toEqual(["expectType<42>(broken); // tsd fails"]);
});

test("lesson 20's two engines show the same cells, at the counts in its table", async () => {
  const folder = freshCourse();
  const measure = (file) => join(folder, "20-cost/measure", file);
  writeFileSync(join(folder, "20-cost/exercise.ts"), original("20-cost/solution.ts"));

  const tsc = join(ROOT, "node_modules/typescript-5.9/bin/tsc");
  const names = ["baseline", "tuples", "unions"];
  const counts = names.map((name) => {
    const report = execFileSync(process.execPath, [tsc, "-p", measure(`${name}.json`), "--extendedDiagnostics"]);
    return Number(/Instantiations:\s+(\d+)/.exec(report)[1]);
  });
  const figure = (count) => count.toLocaleString("en-US");
  for (const [index, name] of names.entries()) {
    expect(lesson("20-cost").text).toContain(
      `| \`${name}.ts\` | ${figure(counts[index])} | ${figure(counts[index] - counts[0])} |`,
    );
  }

  const [tuples, unions] = [measure("tuples.ts"), measure("unions.ts")];
  await withCompiler(folder, (compiler) =>
    compiler.open([{ path: tuples }, { path: unions }], (program) => {
      const open = program
        .value(tuples, "Shown")
        .flatMap((row, y) => row.flatMap((mark, x) => (mark === "#" ? [] : [`["${"abcdefgh"[x]}${y + 1}", ${mark}]`])));
      expect(open).toHaveLength(64);
      expect(program.text(unions, "Shown").split(" | ").sort()).toEqual(open.sort());
    }),
  );
});
