// What the odds, the guess and Autoplay promise, in both twins.
import { fileURLToPath } from "node:url";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { cellsOf } from "../../src/mirror/game/grid.js";
import * as mirror from "../../src/mirror/index.js";
import { add, multiply, thousandths } from "../../src/mirror/solver/weight.js";
import { compare, SEED } from "../support/cross-check.js";
import { evaluate, gameType, inspect, literal } from "../support/evaluate.js";
import { lookalike, placements, positions } from "../support/placements.js";

const { autoplay, guess, newGame, odds, play, problem, reveal, rows, solve, verdict } = mirror;

/** For each hidden cell: its exact chance of a mine, in percent. */
function exactOdds(game) {
  const all = placements(rows(game), game.mines);
  const hidden = cellsOf(game.field.grid).filter((cell) => !game.open.has(cell));
  return new Map(hidden.map((cell) => [cell, (100 * all.filter((each) => each.includes(cell)).length) / all.length]));
}

describe("weights", () => {
  const large = fc
    .bigInt({ min: 0n, max: 10n ** 12n })
    .chain((whole) => fc.nat(20).map((cut) => whole / 4n ** BigInt(cut)));
  const weight = large.map((whole) => add(whole, 0n));
  const pairs = fc.sample(fc.tuple(weight, weight), { seed: SEED, numRuns: 150 });
  pairs.push([9999999n, 1n], [9999999n, 9999999n], [10000000n, 9n], [0n, 10n ** 9n], [1n, 1n]);

  test("round down, by less than one part in a million", () => {
    for (const [left, right] of pairs) {
      for (const [rounded, exact] of [
        [add(left, right), left + right],
        [multiply(left, right), left * right],
      ]) {
        expect(rounded).toBeLessThanOrEqual(exact);
        expect((exact - rounded) * 10n ** 6n).toBeLessThan(exact || 1n);
      }
    }
  });

  test("divide to within one thousandth, before the quotient is rounded down", () => {
    for (const [part, rest] of pairs.filter(([, rest]) => rest > 0n)) {
      const exact = (1000 * Number(part)) / Number(part + rest);
      expect(thousandths(part, part + rest)).toBeGreaterThanOrEqual(Math.floor(exact - 1));
      expect(thousandths(part, part + rest)).toBeLessThan(exact + 1);
    }
  });

  test("are the same in the types", async () => {
    const spell = (whole) => {
      const digits = whole === 0n ? [] : [...`${whole}`];
      return `${"*".repeat(digits.slice(7).length)}|${digits.slice(0, 7).reverse().join("")}`;
    };
    const source = literal(fileURLToPath(new URL("../../src/engine/core/weight.js", import.meta.url)));
    const type = (name, ...weights) => `import(${source}).${name}<${weights.map((each) => `"${spell(each)}"`)}>`;
    const whole = (left, right) => add(add(left, right), 1n);

    const typed = pairs.map(
      ([a, b]) => `[${type("Add", a, b)}, ${type("Multiply", a, b)}, ${type("Thousandths", a, whole(a, b))}]`,
    );
    expect(await evaluate("7.1", typed)).toEqual(
      pairs.map(([a, b]) => [spell(add(a, b)), spell(multiply(a, b)), "*".repeat(thousandths(a, whole(a, b)))]),
    );
  });
});

describe("on small boards", () => {
  test("the odds are within a point of brute force, and the guess within ten of the least", () => {
    const property = fc.property(positions, (game) => {
      const [exact, percents, { cell, risk }] = [exactOdds(game), odds(game), guess(game)];
      expect(Object.keys(percents)).toEqual([...exact.keys()]);
      for (const [each, chance] of exact) {
        expect(Math.abs(percents[each] - chance)).toBeLessThan(1);
        expect(percents[each] % 100 === 0).toBe(chance % 100 === 0);
      }
      const least = Math.min(...exact.values());
      expect(risk).toBe(percents[cell]);
      expect(exact.get(cell)).toBeLessThanOrEqual(least && least + 10);
    });
    fc.assert(property, { seed: SEED, numRuns: 100 });
  });

  test("a verdict's kind and risk follow from brute force", () => {
    const property = fc.property(positions, (game) => {
      const exact = exactOdds(game);
      const ofGuess = [...exact.values()].includes(0) ? "needless" : "forced";
      for (const [cell, chance] of exact) {
        const kind = { 0: "safe", 100: "blunder" }[chance] ?? ofGuess;
        expect(verdict(game, cell)).toMatchObject({ kind, risk: odds(game)[cell] });
      }
    });
    fc.assert(property, { seed: SEED, numRuns: 40 });
  });

  test("games that look alike get the same answers, as does their position alone, in the types too", async () => {
    const triples = fc
      .sample(positions, { seed: SEED, numRuns: 40 })
      .map((game) => [game, placements(rows(game), game.mines)])
      .filter(([, all]) => all.length > 1)
      .map(([game, all]) => [
        lookalike(game, all[0]),
        lookalike(game, all.at(-1)),
        { position: rows(game), mines: game.mines },
      ]);
    const games = triples.flat().map((setup) => ({ setup }));
    const answers = await compare("7.1", games, ["hint", "odds", "guess", "verdicts", "problem"]);

    expect(triples.length).toBeGreaterThan(15);
    for (const [i, answer] of answers.entries())
      expect(answer).toEqual({ ...answers[i - (i % 3)], problem: undefined });
  });

  test("a position is invalid exactly when no placement fits it, in the types too", async () => {
    const row = fc.string({ unit: fc.constantFrom(..."#######11122230"), minLength: 4, maxLength: 4 });
    const setup = fc.record({ position: fc.array(row, { minLength: 3, maxLength: 3 }), mines: fc.nat(6) });
    const setups = fc.sample(fc.noBias(setup), { seed: SEED, numRuns: 1500 });
    for (const each of setups)
      expect(newGame(each).status === "invalid", literal(each)).toBe(
        placements(each.position, each.mines).length === 0,
      );

    const kinds = [/fewer hidden/, /fits both/, /at least/, /at most/, /undefined/];
    const some = kinds.flatMap((kind) => setups.filter((each) => kind.test(problem(newGame(each)))).slice(0, 12));
    expect(some).toHaveLength(60);
    await compare(
      "7.1",
      some.map((each) => ({ setup: each })),
      ["problem", "status", "odds", "guess", "autoplayed"],
    );
  });
});

describe("Autoplay", () => {
  const start = (level, seed) => play(newGame({ level, seed }), "d4");

  test("is Solve and Guess in turn", () => {
    for (let seed = 1; seed <= 25; seed++) {
      let game = solve(start("expert", seed));
      while (game.status === "playing") game = solve(reveal(game, guess(game).cell));
      expect(rows(autoplay(start("expert", seed)))).toEqual(rows(game));
    }
  });

  test.each([
    ["7.1", { level: "expert" }, 5],
    ["7.1", { width: 8, height: 7, mines: 14 }, 10],
    ["5.4", { width: 8, height: 7, mines: 14 }, 2],
    ["6.0", { width: 8, height: 7, mines: 14 }, 2],
  ])("ends where the mirror's does on %s, with %j", async (version, size, count) => {
    const games = Array.from({ length: count }, (_, i) => ({ setup: { ...size, seed: SEED + i }, moves: "d4" }));
    const answers = await compare(version, games, ["autoplayed"]);
    for (const { autoplayed } of answers) expect(autoplayed[1]).toMatch(/won|lost/);
  });
});

test("past their limits, the odds, the guess and Autoplay say so, and Champion plays on", async () => {
  // Lone numbers, each next but one to the others, make one part of 120 cells.
  const mines = Array.from({ length: 13 }, (_, y) =>
    Array.from({ length: 13 }, (_, x) => ((x * y) % 2 === 0 && (x + 2 * y) % 3 === 0 ? "*" : ".")).join(""),
  );
  const position = mirror
    .countNeighbors(mines)
    .map((row, y) => row.replace(/./g, (mark, x) => ((x * y) % 2 ? mark : "#")));
  const [answer] = await compare(
    "7.1",
    [{ setup: { layout: mines, position } }],
    ["odds", "guess", "autoplayed", "championed"],
  );

  expect(answer.odds).toEqual({ problem: expect.stringContaining("too large") });
  expect(answer.guess).toEqual({ cell: undefined, risk: undefined, reason: expect.stringContaining("gave up") });
  expect(answer.autoplayed).toEqual([position, "playing", expect.stringContaining("gave up")]);
  expect(answer.championed.slice(1)).toEqual([expect.stringMatching(/won|lost/), undefined]);
});

test.each(["5.4", "7.1"])("AssertSafe says what is wrong with a cell on %s", async (version) => {
  const puzzle = gameType({ setup: { position: ["####", "1###"], mines: 2 } });
  const oneTwoOne = gameType({ setup: { position: ["###", "121"], mines: 2 } });
  const cases = [
    [oneTwoOne, '"b1"', undefined],
    [oneTwoOne, '"B01"', undefined],
    [oneTwoOne, "[1, 0]", undefined],
    ['T.Minesweeper<{ level: "easy" }>', '"c3"', undefined],
    [oneTwoOne, '"a1"', "a1 is a mine: its risk is 100%"],
    [puzzle, '"d2"', "d2 is not provably safe: its risk is 25%"],
    [puzzle, '"a2"', "a2 is open already"],
    [puzzle, '""', "name a hidden cell, from a1 to d2"],
    [puzzle, '"e1"', "name a hidden cell, from a1 to d2"],
    [oneTwoOne, '"a1" | "b1"', "not a union"],
    [oneTwoOne, "string", "must be a literal"],
    [oneTwoOne, "any", "never"],
    [gameType({ setup: { position: ["1#3"], mines: 1 } }), '"b1"', "position shows 3 at c1"],
    [gameType({ setup: { layout: ["*.."] }, moves: "a1" }), '"b1"', "the game is lost"],
  ];
  const lines = cases.map(([game, cell], i) => `export type Case${i} = T.AssertSafe<${game}, ${cell}>;`);
  const text = ['import type * as T from "typesweeper";', ...lines].join("\n");
  const errors = await inspect(version, text, (program, path) => program.diagnostics(path));

  expect(cases.map((_, i) => errors.find(({ line }) => line === i + 2)?.message)).toEqual(
    cases.map(([, , words]) => words && expect.stringContaining(words)),
  );
});
