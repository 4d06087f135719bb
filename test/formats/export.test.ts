import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { EXPORTERS } from "../../src/formats/export.js";
import { decodeGame, importFile } from "../../src/formats/index.js";
import { cellAt } from "../../src/mirror/game/grid.js";
import { layout, minesLeft, newGame, play, problem, rows, status } from "../../src/mirror/index.js";
import { firstIn, LAYOUT, layoutsUpTo } from "./support.js";

/** A game as the command hands it to a writer. Moves after the end are left out. */
function played(setup, wanted: string[] = []) {
  let game = newGame(setup);
  const moves = wanted.filter((move) => {
    const next = play(game, move);
    if (!problem(next)) game = next;
    return !problem(next);
  });
  const { grid = "square", wrap = false } = setup;
  return {
    setup,
    shape: { grid, wrap },
    moves,
    layout: layout(game),
    rows: rows(game),
    status: status(game),
    minesLeft: minesLeft(game),
  };
}

const write = async (format: string, game, warn = () => {}) =>
  (await EXPORTERS[format]())(game, { playground: "https://example.com/play/#old", warn });

const moves = fc.array(fc.tuple(fc.constantFrom("", "!", "+"), fc.nat(), fc.nat()), { maxLength: 6 });
const games = fc.tuple(fc.oneof(layoutsUpTo(4, 4), layoutsUpTo(32, 18)), moves).map(([layout, list]) =>
  played(
    { layout },
    list.map(([mark, x, y]) => mark + cellAt(x % layout[0].length, y % layout.length)),
  ),
);

test.each(["grid", "tatham", "pttacg", "discord", "mbf"])("%s comes back through import", async (format) => {
  const same = async (game) =>
    void expect((await firstIn(await write(format, game))).setup.layout).toEqual(game.layout);
  const examples = [
    [9, 9],
    [16, 16],
    [30, 16],
    [100, 3],
    [3, 100],
  ].map(([width, height]) => [played({ width, height, mines: 20 }, ["b2"])]);
  await fc.assert(fc.asyncProperty(games, same), { seed: 1, numRuns: 80, examples });
});

test("a position comes back through import, and tells no more than the player saw", async () => {
  const same = async (game) => {
    // With no hidden cell left, a position is a layout.
    fc.pre(/\D/.test(game.rows.join("")));
    const position = game.rows.map((row) => row.replace(/[X*]/g, "#").replaceAll("W", "F"));
    const mines = game.layout.join("").replaceAll(".", "").length;
    expect((await firstIn(await write("position", game))).setup).toEqual({ position, mines });
  };
  await fc.assert(fc.asyncProperty(games, same), { seed: 2, numRuns: 80 });
});

test("a lost game's position hides its mines, and does not tell a wrong flag from a right one", async () => {
  expect(await write("position", played({ layout: LAYOUT }, ["b1", "!a2", "!c3", "a1"]))).toBe(
    "4x3x3\nH1HH\nFHHH\nHHFH",
  );
});

test("each format's text", async () => {
  const game = played({ layout: LAYOUT }, ["flag a1", "a1", "reveal B1"]);
  expect(await write("tatham", game)).toBe("4x3n3:1,0,u803");
  expect(await write("tatham", played({ layout: LAYOUT }, ["*", "sweep", "b1", "*"]))).toBe("4x3n3:1,0,u803");
  expect(await write("tatham", played({ layout: LAYOUT }, ["d1"]))).toMatch(/^4x3n3:3,0,m/);
  expect(await write("pttacg", game)).toBe("b=43&m=g0o");
  expect(await write("pttacg", played({ level: "expert" }, ["a1"]))).toMatch(/^b=3&m=\w{96}$/);
  expect(await write("discord", game)).toMatch(/^\|\|💣\|\|1️⃣\|\|0️⃣\|\|\|\|0️⃣\|\|\n/);
});

test("a board too long for one Discord message gets a warning", async () => {
  const warn = vi.fn();
  await write("discord", played({ level: "intermediate" }, ["a1"]), warn);
  expect(warn).not.toHaveBeenCalled();
  await write("discord", played({ level: "expert" }, ["a1"]), warn);
  expect(warn).toHaveBeenCalledWith(expect.stringContaining("2000"));
});

test("a link holds the setup and the moves, and import opens it", async () => {
  const link = await write("link", played({ level: "easy", seed: "a `day`" }, ["a1", "!e5", "*"]));
  const [address, code] = link.split("#game=");
  expect(address).toBe("https://example.com/play/");
  expect(await decodeGame(code)).toMatch(/{ level: "easy"; seed: "a `day`" },\s+`\s+a1 !e5 \*\s+`/);
  expect((await importFile(`${link}\n`)).text).toBe(await decodeGame(code));
});

test("a link may end a sentence", async () => {
  const link = await write("link", played({ level: "easy" }));
  expect((await importFile(`(${link}).`)).text).toBe((await importFile(link)).text);
});

test.each([
  [{ grid: "hex" }, "hex"],
  [{ wrap: true }, "wrapped square"],
  [{ grid: [".x.", "xox", ".x."] }, "stencil"],
])("only a link holds the grid %j", async (shape, name) => {
  const game = played({ layout: LAYOUT, ...shape }, ["b1"]);
  for (const format of Object.keys(EXPORTERS).filter((each) => each !== "link")) {
    await expect(write(format, game)).rejects.toThrow(`cannot hold the game's ${name} grid`);
  }
  expect((await importFile(await write("link", game))).text).toMatch(/grid: "hex"|wrap: true|"xox"/);
});

test("a game with no mines yet has a position and no layout", async () => {
  const game = played({ level: "easy" });
  expect(await write("position", game)).toBe(`5x5x3${"\nHHHHH".repeat(5)}`);
  await expect(write("grid", game)).rejects.toThrow("no mines until its first reveal");
});
