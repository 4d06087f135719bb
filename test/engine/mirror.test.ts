// What the cross-check cannot see: the mirror's single moves, its purity, and the generator's statistics.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { cellsOf, range } from "../../src/mirror/game/grid.js";
import { mixSeed } from "../../src/mirror/generate/random.js";
import * as mirror from "../../src/mirror/index.js";
import { games } from "../support/arbitraries.js";
import { SEED } from "../support/cross-check.js";
import { evaluate, gameType, literal } from "../support/evaluate.js";

const { chord, flag, reveal, countNeighbors, newGame, play, problem, rows } = mirror;

test("single moves and neighbor counts agree with the types", async () => {
  const start = { setup: { layout: ["*..", "...", "..*"] }, moves: "b1 !a1" };
  const cells = ["b1", "C01", "a3", [2, 2], "d1", "!a1", "a1 a2", "", [3, 0], [0, -1], [0.5, 0], [100, 0], 7, [1]];
  const moves = ["Reveal", "Flag", "Chord"].flatMap((verb) => cells.map((cell) => [verb, cell]));
  const layouts = [[], [""], ["*"], ["* ", " *"], ".*\n..", ["*", ".."], ["?"], 5];

  const types = [
    ...moves.map(
      ([verb, cell]) =>
        `T.${verb}<${gameType(start)}, ${literal(cell)}> extends infer G extends T.Game ? [T.Rows<G>, T.Problem<G>] : never`,
    ),
    ...layouts.map((layout) => `T.CountNeighbors<${literal(layout)}>`),
  ];
  const played = moves.map(([verb, cell]) =>
    ({ Reveal: reveal, Flag: flag, Chord: chord })[verb](play(newGame(start.setup), start.moves), cell),
  );
  expect(await evaluate("7.1", types)).toEqual([
    ...played.map((game) => [rows(game), problem(game)]),
    ...layouts.map(countNeighbors),
  ]);
});

test("no function changes the game that it is given", () => {
  const property = fc.property(games, ({ setup, moves }) => {
    const game = play(newGame(setup), "!a1");
    const before = structuredClone(game);
    for (const use of [mirror.solve, mirror.hint, mirror.threeBV, (given) => play(given, moves)]) use(game);
    expect(game).toEqual(before);
  });
  fc.assert(property, { seed: SEED, numRuns: 40 });
});

test("nothing is thrown, whatever the setup and the moves", () => {
  const anything = fc.anything({ withBigInt: true, withNullPrototype: true, withSparseArray: true });
  const key = fc.constantFrom("level", "seed", "layout", "position", "theme", "mines");
  const property = fc.property(key, anything, anything, (name, value, moves) => {
    for (const setup of [
      value,
      { [name]: value },
      { level: "easy", [name]: value },
      { layout: ["*."], [name]: value },
    ]) {
      const game = mirror.flag(play(newGame(setup), moves), moves);
      expect(problem(game) ?? "").toBeTypeOf("string");
    }
  });
  fc.assert(property, { seed: SEED, numRuns: 500 });
});

test("a value that is no game throws a TypeError that says so", () => {
  const game = play(newGame({ level: "easy" }), "a1");
  const { newGame: _, countNeighbors: __, ...takeAGame } = mirror;
  for (const [name, use] of Object.entries(takeAGame)) {
    for (const value of [undefined, null, "a1", [], {}, { level: "easy" }, JSON.parse(JSON.stringify(game))]) {
      expect(() => use(value, "a1"), name).toThrow(TypeError);
      expect(() => use(value, "a1"), name).toThrow(/^the game must be a result of newGame, play or a move, not /);
    }
    expect(use(structuredClone(game), "a1"), name).toEqual(use(game, "a1"));
  }
});

describe("the generator", () => {
  test("gives 20,000 seeds in a row as many different words", () => {
    expect(new Set(range(20_000).map(mixSeed)).size).toBe(20_000);
  });

  // 68 cells are free. With 67 degrees of freedom, chi-square passes 120 about once in 10,000 tries.
  test.each([12, 50])("spreads %i mines evenly", (mines) => {
    const hits = new Map();
    for (const seed of range(4000)) {
      for (const mine of play(newGame({ width: 7, height: 11, mines, seed }), "c3").field.mines)
        hits.set(mine, (hits.get(mine) ?? 0) + 1);
    }
    const chance = mines / 68;
    const free = cellsOf({ width: 7, height: 11 }).filter((cell) => !/^[b-d][2-4]$/.test(cell));
    const chiSquare = free.reduce(
      (sum, cell) => sum + (hits.get(cell) - 4000 * chance) ** 2 / (4000 * chance * (1 - chance)),
      0,
    );
    expect(hits.size).toBe(68);
    expect(chiSquare).toBeLessThan(120);
  });
});
