import { readFileSync } from "node:fs";
import { join } from "node:path";
import lz from "lz-string";
import { expect, test } from "vitest";
import { hoverFileText } from "../../src/formats/game-text.js";
import { standaloneText, typescriptPlaygroundLink } from "../../src/formats/standalone.js";
import { ROOT } from "../compiler/projects.js";
import { inspect } from "../support/evaluate.js";

const read = (path: string) => readFileSync(join(ROOT, path), "utf8");
const engine = read("dist/engine.packed.txt");
const alone = (file: string) => standaloneText(file, engine);
const valueIn = (text: string, name = "Game", version = "7.1") =>
  inspect(version, text, (program, path) => program.value(path, name));
const errorsIn = (text: string, version = "7.1") =>
  inspect(version, text, (program, path) => program.diagnostics(path));

const BEGINNER = hoverFileText({ level: "beginner", seed: 42 }, "e5 !a1 ?");

test.each(["5.4", "7.1"])("on %s, a standalone game shows the package's lines, in order", async (version) => {
  expect(alone(BEGINNER)).not.toMatch(/\bimport\b/);
  const board = await valueIn(alone(BEGINNER), "Game", version);
  expect(board).toMatchObject({ status: "playing" });
  expect(Object.entries(board)).toEqual(Object.entries(await valueIn(BEGINNER, "Game", version)));
});

test("whoever gets it can play another game in it", async () => {
  const other = (text: string) =>
    text.replace('level: "beginner"', 'level: "intermediate"; grid: "hex"; noGuess: true');
  expect(await valueIn(other(alone(BEGINNER)))).toEqual(await valueIn(other(BEGINNER)));
});

test("a Beginner game's link holds the same file, in fewer than 120,000 characters", () => {
  const link = typescriptPlaygroundLink(BEGINNER, engine);
  const [address, code] = link.split("#code/");
  expect(address).toBe("https://www.typescriptlang.org/play/");
  expect(lz.decompressFromEncodedURIComponent(code)).toBe(`${alone(BEGINNER)}\n`);
  expect(link.length).toBeLessThan(120_000);
});

test("what a file does not reach is left out", () => {
  expect(alone(BEGINNER)).not.toMatch(/^type \$?(Trace|LiveBoard|Autoplay)</m);
  expect(alone('import type { Random } from "typesweeper";').length).toBeLessThan(engine.length / 10);
});

test("a bot that plays no game is given one, and plays it as it does with the package", async () => {
  const bots = `import type { Bot, Cells, FirstCell } from "typesweeper";
export interface InOrder extends Solver { reveal: FirstCell<Cells<this["view"], "#">> }
interface Solver extends Bot { solve: true }`;
  const game = `import type * as T from "typesweeper";
type Game = T.Show<T.Autoplay<T.Minesweeper<{ level: "beginner"; seed: 1 }, "d4">, InOrder>>;`;
  const board = await valueIn(alone(bots), "InOrderPlays");
  expect(board).toMatchObject({ status: expect.stringMatching(/won|lost/) });
  expect(board).toEqual(await valueIn(`${bots}\n${game}`));
});

test("a puzzle has one error, its open question, with every public type beside it", async () => {
  const names = [...engine.matchAll(/^type \$([A-Z]\w*)/gm)].map(([, name]) => name);
  expect(names).toContain("Trace");
  const puzzle = read("examples/puzzles/01-one-two-one.ts").replace(/import type \{.*\}/, `import type { ${names} }`);
  const text = alone(puzzle);
  const line = text.split("\n").findIndex((each) => each.includes("type Answer")) + 1;
  expect(await errorsIn(text)).toMatchObject([{ line }]);
  expect(await errorsIn(text.replace('<Puzzle, "">', '<Puzzle, "b2">'))).toEqual([]);
});

test.each([
  'import { type Rows, type Minesweeper as G } from "typesweeper"\r\ntype Game = Rows<G<Small, "c1">>',
  "import type {\n  Minesweeper, // the game\n  Rows,\n} from 'typesweeper';\ntype Game = Rows<Minesweeper<Small, 'c1'>>;",
  'import type * as T from "typesweeper";\ntype Game = T.Rows<T.Minesweeper<Small, "c1">>;',
  'type Game = import("typesweeper").Rows<import("typesweeper").Minesweeper<Small, "c1">>;',
])("the file's own names meet none of the engine's: %j", async (text) => {
  const own = 'type Small = { layout: ["*.."] }; type Exclude = 0; type Record = 0; interface Played { game: 0 }';
  expect(await valueIn(alone(`${text}\n${own}`))).toEqual(["F10"]);
});

test("a file that does not say how to play is told how, above its game", () => {
  const bare =
    'import type { Minesweeper } from "typesweeper";\nexport type Game = Minesweeper<{ level: "easy" }, "">;';
  for (const file of [bare, BEGINNER]) {
    expect(
      alone(file)
        .split("export type Game")[0]
        .match(/Hover over|!e5 flags/g),
    ).toEqual(["Hover over", "!e5 flags"]);
  }
});

test.each([
  ['import type {\n  Level,\n} from "./level.js";', 'imports "./level.js"'],
  ['export type { Rows } from "typesweeper";', "cannot stand alone"],
  ['import { newGame } from "typesweeper/mirror";', "typesweeper/mirror"],
  ['import type { Minesweper } from "typesweeper";', "Minesweper, which typesweeper does not have"],
  ["export type Nothing = 1;", "no game to share"],
])("%j is refused", (file, cause) => {
  expect(() => alone(file)).toThrow(cause);
});
