// Every grid, held to its geometry and to brute force. Neither the stencils nor the mirror's tables are the judge here.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { countNeighbors, hint, layout, newGame, odds, play, problem, rows, solve } from "../../src/mirror/index.js";
import { cellAt, gridOf, neighbors, range } from "../../src/mirror/internal.js";
import { compare } from "../support/cross-check.js";
import { evaluate, inspect, literal } from "../support/evaluate.js";
import { ROOT } from "../support/workspace.mjs";

/** Each grid, and whether a step of `dx` and `dy` from row `y` reaches a neighbor. */
const GEOMETRY = [
  ["square", (dx, dy) => Math.max(Math.abs(dx), Math.abs(dy)) === 1],
  ["hex", (dx, dy, y) => Math.abs(Math.hypot(dx + (dy % 2 ? 0.5 - (y % 2) : 0), dy * 0.866) - 1) < 0.01],
  ["knight", (dx, dy) => dx * dx + dy * dy === 5],
  [[".x.", "xox", ".x."], (dx, dy) => dx * dx + dy * dy === 1],
  [["....x", "..x..", ".xox.", "..x..", "x...."], (dx, dy) => dx * dx + dy * dy === 1 || dx * dy === -4],
];

const SHAPES = GEOMETRY.flatMap(([grid, touches]) =>
  [false, true].map((wrap) => ({ name: `${grid}${wrap ? ", wrapped" : ""}`, shape: { grid, wrap }, touches })),
);

/** For each cell's name, the names of its neighbors. */
function neighborsBy({ shape, touches }, width, height) {
  const steps = range(25).map((index) => [(index % 5) - 2, Math.floor(index / 5) - 2]);
  const place = (at, side) => (shape.wrap ? (at + side) % side : at);
  const around = (x, y) =>
    steps
      .filter(([dx, dy]) => touches(dx, dy, y))
      .map(([dx, dy]) => [place(x + dx, width), place(y + dy, height)])
      .filter(([x, y]) => x >= 0 && x < width && y >= 0 && y < height)
      .map(([x, y]) => cellAt(x, y));
  return new Map(range(height).flatMap((y) => range(width).map((x) => [cellAt(x, y), around(x, y)])));
}

/** For each cell's name, its symbol in `lines`. */
const symbolsOf = (lines) => new Map(lines.flatMap((line, y) => [...line].map((mark, x) => [cellAt(x, y), mark])));

/** For each hidden cell, its chance of a mine in percent, over every placement that fits the numbers. */
function chances(near, position, mines) {
  const shown = symbolsOf(position);
  const hidden = [...shown.keys()].filter((cell) => shown.get(cell) === "#");
  const numbers = [...shown.keys()].filter((cell) => shown.get(cell) !== "#");
  // How many more of its hidden neighbors each number wants as mines, and how many as safe cells.
  const wants = numbers.map((cell) => {
    const around = near.get(cell).filter((other) => shown.get(other) === "#");
    return { around, mine: Number(shown.get(cell)), safe: around.length - shown.get(cell) };
  });
  const touching = hidden.map((cell) => wants.filter(({ around }) => around.includes(cell)));
  const asMine = hidden.map(() => 0);
  function count(index, left) {
    if (left < 0 || index === hidden.length) return Number(left === 0);
    const [ifSafe, ifMine] = ["safe", "mine"].map((kind) => {
      if (touching[index].some((number) => number[kind] === 0)) return 0;
      for (const number of touching[index]) number[kind]--;
      const found = count(index + 1, kind === "mine" ? left - 1 : left);
      for (const number of touching[index]) number[kind]++;
      return found;
    });
    asMine[index] += ifMine;
    return ifSafe + ifMine;
  }
  const all = count(0, mines);
  return hidden.map((cell, index) => [cell, (100 * asMine[index]) / all]);
}

function expectExact(answer, exact, label) {
  for (const [cell, chance] of exact) {
    expect(Math.abs(answer.odds[cell] - chance), `${cell} in ${label}`).toBeLessThan(1);
    expect(answer.odds[cell] % 100 === 0).toBe(chance % 100 === 0);
  }
  const safe = exact.flatMap(([cell, chance]) => (chance === 0 ? cell : []));
  expect(safe.length > 0 ? safe : [undefined], `${label}`).toContain(answer.hint.cell);
  expect(answer.hint.reason).not.toContain("gave up");
}

describe.each(SHAPES)("$name", (each) => {
  const { shape } = each;

  test("the neighbors and the counts are those of the geometry", async () => {
    // The sides leave each remainder by 3 and by 5, since cells are counted by such remainders.
    const boards = [5, 6, 7, 8, 9].map((width, index) => {
      const height = 6 + 2 * index;
      const near = neighborsBy(each, width, height);
      const grid = gridOf({ width, height, mines: 0, ...shape });
      for (const [cell, cells] of near) expect(neighbors(grid, cell).sort(), cell).toEqual(cells.toSorted());

      const mines = layout(play(newGame({ width, height, mines: (width * height) >> 1, firstClick: "safe" }), "a1"));
      const under = symbolsOf(mines);
      const count = (cell) => near.get(cell).filter((other) => under.get(other) === "*").length;
      return { mines, counts: mines.map((line, y) => line.replace(/\./g, (_, x) => count(cellAt(x, y)))) };
    });
    const counts = boards.map((board) => board.counts);
    expect(boards.map(({ mines }) => countNeighbors(mines, shape))).toEqual(counts);
    const types = boards.map(({ mines }) => `T.CountNeighbors<${literal(mines)}, ${literal(shape)}>`);
    expect(await evaluate("7.1", types)).toEqual(counts);
  });

  test("an opening spares the click and its neighbors, and nothing else", async () => {
    const near = neighborsBy(each, 6, 6);
    const games = ["a1", "f2", "c4"].map((click) => ({
      setup: { width: 6, height: 6, mines: 35 - near.get(click).length, ...shape },
      moves: click,
    }));
    for (const [index, answer] of (await compare("7.1", games, ["layout"])).entries()) {
      const safe = [...symbolsOf(answer.layout)].flatMap(([cell, mark]) => (mark === "." ? cell : []));
      expect(safe.sort()).toEqual([games[index].moves, ...near.get(games[index].moves)].sort());
    }
  });

  test("hints and odds are those of brute force", async () => {
    const near = neighborsBy(each, 5, 6);
    // A few safe cells are open, wherever they lie, so that the numbers overlap and seldom settle everything.
    const games = range(24).map((seed) => {
      const mines = layout(play(newGame({ width: 5, height: 6, mines: 4, seed, firstClick: "safe" }), "c3"));
      const isOpen = (x, y) => (x * 7 + y * 3 + seed) % (2 + (seed % 3)) === 0;
      const position = countNeighbors(mines, shape).map((line, y) =>
        line.replace(/./g, (mark, x) => (mark !== "*" && isOpen(x, y) ? mark : "#")),
      );
      return { setup: { position, mines: 4, ...shape } };
    });
    for (const { setup } of games) {
      const game = newGame(setup);
      expectExact({ odds: odds(game), hint: hint(game) }, chances(near, setup.position, setup.mines), setup.position);
    }
    await compare("7.1", games.slice(0, 4), ["hint", "odds"]);
  });

  test("logic clears a no-guess board", () => {
    for (const seed of range(8)) {
      const game = play(newGame({ width: 10, height: 10, mines: 22, seed, noGuess: true, ...shape }), "e5");
      expect(problem(game)).toBeUndefined();
      expect([rows(game)[4][4], layout(game).join("").replaceAll(".", "").length]).toEqual(["0", 22]);
      expect(solve(game).status).toBe("won");
    }
  });
});

test.each([
  ["too much to count", ["#######", "###2#3#", "##3###3", "####0##", "##2###3", "###2#2#"]],
  ["too long", ["##3#2#3", "#######", "##3#3##", "#11##3#", "###0##3", "#11##3#"]],
])("where the walk in reading order is %s, the other gives the hint and the odds", async (_, position) => {
  const knight = SHAPES.find(({ name }) => name === "knight, wrapped");
  const [answer] = await compare("7.1", [{ setup: { position, mines: 9, ...knight.shape } }], ["hint", "odds"]);
  expectExact(answer, chances(neighborsBy(knight, 7, 6), position, 9), position);
});

test("a grid that falls into pieces can be played, but has no board that needs no guess", async () => {
  const setup = { width: 4, height: 4, mines: 2, grid: ["x.x", ".o.", "x.x"] };
  const games = [
    { setup: { layout: ["*..", "...", "..."], grid: "knight" }, moves: "b2" },
    { setup: { ...setup, noGuess: true }, moves: "a1" },
  ];
  const [alone, fair] = await compare("7.1", games, ["rows", "problem", "threeBV", "hint"]);
  expect(alone.rows).toEqual(["###", "#0#", "###"]);
  expect(fair.problem).toContain("found no board that needs no guess");
});

test.each(["hex", "knight", "wrapped", "stencil"])("examples/grids/%s.ts is under way, with a hint", async (name) => {
  const text = readFileSync(join(ROOT, `examples/grids/${name}.ts`), "utf8");
  const board = await inspect("7.1", text, (program, path) => program.value(path, "Game"));
  expect(board).toMatchObject({ status: expect.stringContaining("playing"), hint: expect.stringContaining("is safe") });
  expect(board).not.toHaveProperty("problem");
});

const easy = { level: "easy" };

const REFUSALS = [
  [
    { ...easy, grid: "cube" },
    "grid must be 'square', 'hex', 'knight' or a stencil such as ['.x.', 'xox', '.x.'], not 'cube'",
  ],
  [{ ...easy, grid: null }, "not null"],
  [{ ...easy, grid: [] }, "grid must have 1, 3 or 5 rows, not 0"],
  [{ ...easy, grid: ["x.", ".x"] }, "grid must have 1, 3 or 5 rows, not 2"],
  [{ ...easy, grid: [".x.", 7, ".x."] }, "grid row 2 must be text, not 7"],
  [{ ...easy, grid: [".x.", "XOX", ".x."] }, "grid row 2 must be made of x for a neighbor, o for the cell itself"],
  [{ ...easy, grid: ["x💣x"] }, "grid row 1 must be made of x"],
  [{ ...easy, grid: ["xoxx"] }, "grid row 1 must be 1, 3 or 5 cells wide, not 'xoxx'"],
  [{ ...easy, grid: ["x".repeat(2000)] }, "grid row 1 must be 1, 3 or 5 cells wide"],
  [{ ...easy, grid: ["x", "xox", "x"] }, "grid row 2 must be as wide as row 1, not 'xox'"],
  [{ ...easy, grid: ["x.x"] }, "grid must have exactly one o, in its middle"],
  [{ ...easy, grid: ["o.x", "...", "x.."] }, "grid must have exactly one o, in its middle"],
  [{ ...easy, grid: ["ooo"] }, "grid must have exactly one o, in its middle"],
  [{ ...easy, grid: ["o"] }, "grid must have 2 to 8 neighbors, each an x, not 0"],
  [{ ...easy, grid: ["xxxxx", "..o..", "xxxxx"] }, "grid must have 2 to 8 neighbors, each an x, not 10"],
  [{ ...easy, grid: ["xx.", ".o.", "..x"] }, "but 'xx. .o. ..x' turns into 'x.. .o. .xx'"],
  [{ ...easy, wrap: "yes" }, "wrap must be true or false, not 'yes'"],
  [{ ...easy, grid: "hex", wrap: true }, "wrap needs an even height on a hex grid, not 5"],
  [
    { width: 4, height: 9, mines: 3, grid: "knight", wrap: true },
    "at least 5 wide and 5 high on this grid, not 4 wide",
  ],
  [{ layout: ["*..", "..."], wrap: true }, "wrap needs a board at least 3 wide and 3 high"],
  [{ position: ["1#"], mines: 1, grid: ["xox"], wrap: true }, "wrap needs a board at least 3 wide and 1 high"],
  [
    { layout: ["*..", "..."], position: ["###", "#1#"], grid: "knight" },
    "position shows 1 at b2, but the layout puts 0",
  ],
  [{ position: ["###", "#7#", "###"], mines: 7, grid: "hex" }, "position shows 7 at b2, but that cell has fewer"],
];

test.each(["5.4", "7.1"])("a bad grid gets the same message on TypeScript %s as in the mirror", async (version) => {
  const answers = await compare(
    version,
    REFUSALS.map(([setup]) => ({ setup })),
    ["status", "problem"],
  );
  expect(answers).toEqual(REFUSALS.map(([, text]) => ({ status: "invalid", problem: expect.stringContaining(text) })));
});

test("so does a bad shape for CountNeighbors", async () => {
  const shapes = [{ gird: "hex" }, { grid: "cube" }, { wrap: true }, "hex", ["xox"]];
  const refusals = shapes.map((shape) => countNeighbors(["*."], shape));
  expect(refusals.map((refusal) => refusal.problem.split(" ")[0])).toEqual(["shape", "grid", "wrap", "shape", "shape"]);
  expect(
    await evaluate(
      "7.1",
      shapes.map((shape) => `T.CountNeighbors<["*."], ${literal(shape)}>`),
    ),
  ).toEqual(refusals);
});

test("a tangled border with few mines left gets its odds", async () => {
  const setup = { width: 7, height: 6, mines: 9, grid: "knight", wrap: true, seed: 37 };
  const [answer] = await compare("7.1", [{ setup, moves: "d4" }], ["odds"]);
  const total = Object.values(answer.odds).reduce((sum, chance) => sum + chance);
  expect(Math.round(total / 100)).toBe(9);
});
