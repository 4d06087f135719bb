// The lessons' text is true: its types, its errors, its figures and its links.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript-5.9";
import { describe, expect, test } from "vitest";
import * as guarded from "../../lessons/25-guards/solution.js";
import { ORIGINAL } from "../../src/cli/learn/folder.js";
import { withCompiler } from "../../src/compiler/index.js";
import { newGame, play, solve, status } from "../../src/mirror/index.js";
import { project, ROOT } from "../compiler/projects.js";
import { askedIn, blocks, dealt, IDS, lesson, original } from "./course.js";

/** A lesson's examples as one module, with a check for each `//=>`. */
function examples(id) {
  const { text, engine } = lesson(id);
  // tsd's example is a file of its own, which has its own test.
  const code = blocks(`${text}\n${engine}`, "ts")
    .filter((block) => !block.includes('from "tsd"'))
    .join("\n");
  const claims = [...code.matchAll(/^type (\w+) = [^;]*?(?:;[^\n]*?)*; \/\/=> (.*)$/gm)];
  expect(claims, id).toHaveLength(code.split("//=>").length - 1);
  // `Same` lets no `any` pass, and lesson 18 shows some on purpose.
  const claim = (name, type) =>
    type === "any" ? `0 extends 1 & ${name} ? true : false` : `Check.Same<${name}, ${type}>`;
  const checks = claims.map(([, name, type]) => `export type Claim${name} = Check.Expect<${claim(name, type)}>;`);
  return [code, 'import type * as Check from "../check.js";', ...checks].join("\n");
}

test.each([...dealt(IDS, 2), ["typescript", IDS]])("on %s the examples are as they say", async (name, ids) => {
  const files = ids.map((id) => ({ path: join(ORIGINAL, id, "examples.ts"), text: examples(id) }));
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
  const subjects = askedIn(id);

  test("has graded hints for each type, and is in the list of lessons", () => {
    const { title, hints, minutes } = lesson(id);
    expect([...new Set(hints.map(({ subject }) => subject))]).toEqual(subjects);
    for (const subject of subjects) {
      const grades = hints.filter((hint) => hint.subject === subject).map(({ grade }) => grade);
      expect([
        [1, 2],
        [1, 2, 3],
      ]).toContainEqual(grades);
    }
    const row = original("README.md")
      .split("\n")
      .find((line) => line.includes(`[${title}](${id}/README.md)`));
    expect(row).toMatch(new RegExp(`\\| ${minutes} +\\|$`));
  });

  test("says what its board will show", () => {
    expect(lesson(id).text).toMatch(/\*\*(Your board:|board)\*\*/);
  });

  test("explains the very types of solution.ts", () => {
    const quoted = blocks(lesson(id).solution, "ts").flatMap((block) => block.trim().split("\n\n"));
    expect(quoted.length).toBeGreaterThanOrEqual(subjects.length);
    for (const type of quoted) expect(original(id, "solution.ts")).toContain(type);
  });

  test("names types that the engine has, in the files that it links to", () => {
    const { engine } = lesson(id);
    const named = [...engine.matchAll(/`(\w+)` in \[(\S+)\]\(\.\.\/\.\.\/\2\)/g)];
    expect(named.length).toBeGreaterThan(0);
    expect(named).toHaveLength(engine.split("](").length - 1);
    for (const [, name, file] of named) {
      const declaration = new RegExp(`\\b(type|interface) ${name}\\b`);
      expect.soft(declaration.test(readFileSync(join(ROOT, file), "utf8")), `${name} in ${file}`).toBe(true);
    }

    // Any other name is in one of those files, or else the lesson's own.
    const linked = named.map(([, , file]) => readFileSync(join(ROOT, file), "utf8")).join("\n");
    const taught = `${lesson(id).text} ${original(id, "solution.ts")} typesweeper`;
    const prose = engine.replace(/^\|.*|[Yy]our `\w+`/gm, "");
    for (const [, name] of prose.matchAll(/`([A-Za-z]\w+)[`<]/g)) {
      const isFolder = existsSync(join(ROOT, "src/engine", name));
      expect.soft(isFolder || new RegExp(`\\b${name}\\b`).test(linked + taught), name).toBe(true);
    }
    for (const [, file] of prose.matchAll(/`([\w-]+\/[\w-]+\.ts)`/g)) {
      expect.soft(existsSync(join(ROOT, "src/engine", file)), file).toBe(true);
    }
    for (const quoted of blocks(engine, "text")) expect.soft(linked.includes(quoted.trim()), quoted).toBe(true);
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

const parsedFiles = ts.createDocumentRegistry();

/** An editor's language service, with one file of this text in a lesson's folder. */
function editing(id, code) {
  const path = join(ORIGINAL, id, "hover.ts").replaceAll("\\", "/");
  const read = (file) => (file === path ? code : ts.sys.readFile(file));
  const service = ts.createLanguageService(
    {
      ...ts.sys,
      useCaseSensitiveFileNames: () => true,
      getCompilationSettings: () => ({ strict: true, types: [], lib: ["lib.es5.d.ts"] }),
      getDefaultLibFileName: ts.getDefaultLibFilePath,
      getScriptFileNames: () => [path],
      getScriptVersion: (file) => (file === path ? code : "as on disk"),
      getScriptSnapshot: (file) => ts.ScriptSnapshot.fromString(read(file) ?? ""),
    },
    parsedFiles,
  );
  return { service, path };
}

/** What an editor shows for an alias in a lesson's folder. */
function hover(id, code, alias) {
  const { service, path } = editing(id, code);
  return ts.displayPartsToString(service.getQuickInfoAtPosition(path, code.indexOf(`type ${alias} `) + 5).displayParts);
}

test.each(IDS)("the board of %s hovers whole, in the 13 lines that VS Code shows", (id) => {
  const lines = hover(id, original(id, "board.ts").replace("./exercise.js", "./solution.js"), "Board").split("\n");
  expect(lines.length).toBeLessThanOrEqual(13);
  expect(lines[1]).toMatch(/^ {4}(" {2}"|cols): "a b c d/);
  for (const line of lines.slice(1, -1)) expect(line).toMatch(/^ {4}(.{4}|status): "[^"]+";$/);
});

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

test("the course lists each route with its minutes, and one hour ends in a game to play", () => {
  const routes = JSON.parse(original("routes.json"));
  const minutesOf = (route) => route.reduce((sum, number) => sum + lesson(IDS[number - 1]).minutes, 0);
  for (const [name, route] of Object.entries(routes)) {
    expect(original("README.md").replace(/ +/g, " ")).toContain(
      `| \`${name}\` | ${route.join(", ")} | ${minutesOf(route)} |`,
    );
  }
  expect(minutesOf(routes.hour)).toBeLessThanOrEqual(60);
  expect(existsSync(join(ORIGINAL, IDS[routes.hour.at(-1) - 1], "play.ts"))).toBe(true);
});

describe("lesson 25's functions", () => {
  const id = "25-guards";

  test("refuse a bad move in the words that the lesson prints", () => {
    const { text } = lesson(id);
    const { service, path } = editing(id, blocks(text, "ts")[0]);
    const messages = service.getSemanticDiagnostics(path).map(({ messageText }) => messageText);
    expect(messages).toEqual(blocks(text, "text")[0].trim().split("\n"));
  });

  test("complete a cell's name, without those that are open", () => {
    const call = 'newGame().play("c1").play("c")';
    expect(lesson(id).text).toContain(call);
    const code = `import { newGame } from "./solution.js"; ${call}`;
    const { service, path } = editing(id, code);
    const offered = service.getCompletionsAtPosition(path, code.length - 2).entries.map(({ name }) => name);
    expect(offered.filter((name) => name.startsWith("c")).sort()).toEqual(["c2", "c3", "c4", "c5", "c6", "c7", "c8"]);
  });

  test("run", () => {
    expect(guarded.play("a1")).toBe("opened a1");
    expect(guarded.newGame().play("a1").play("b2").open).toEqual(["a1", "b2"]);
  });
});
