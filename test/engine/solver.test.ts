// What the solver promises. The cross-check carries these from the mirror over to the types.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { cellAt, cellsOf, lines, neighborhood } from "../../src/mirror/grid.js";
import { flag, hint, layout, newGame, play, reveal, rows, solve } from "../../src/mirror/index.js";
import { compare, SEED } from "../support/cross-check.js";

/** Small boards, played by hints for a while. */
const positions = fc
  .record({ seed: fc.noBias(fc.nat()), mines: fc.integer({ min: 3, max: 6 }), click: fc.nat(19), steps: fc.nat(12) })
  .map(({ seed, mines, click, steps }) => {
    let game = reveal(newGame({ width: 5, height: 4, mines, seed, firstClick: click % 4 ? "opening" : "safe" }), [
      click % 5,
      Math.floor(click / 5),
    ]);
    for (let step = 0; step < steps && hint(game).cell; step++) game = reveal(game, hint(game).cell);
    return game;
  })
  .filter((game) => game.status === "playing");

function* subsets(cells, size) {
  if (size === 0) yield [];
  else
    for (const [i, cell] of cells.entries())
      for (const rest of subsets(cells.slice(i + 1), size - 1)) yield [cell, ...rest];
}

/** Every set of mines that looks the same to the player, by brute force. */
function worlds({ field, open, mines }) {
  const clues = [...open]
    .map((cell) => neighborhood(field.grid, cell))
    .map((near) => [near, near.filter((cell) => field.mines.has(cell)).length]);
  const hidden = cellsOf(field.grid).filter((cell) => !open.has(cell));
  return [...subsets(hidden, mines)].filter((world) =>
    clues.every(([near, count]) => world.filter((cell) => near.includes(cell)).length === count),
  );
}

const lookalike = (game, world) => ({
  layout: lines(game.field.grid, (cell) => (world.includes(cell) ? "*" : ".")),
  position: rows(game),
});

describe("a hint", () => {
  test("names a cell exactly when brute force finds one that is safe in every world", () => {
    const property = fc.property(positions, (game) => {
      const possible = new Set(worlds(game).flat());
      const safe = cellsOf(game.field.grid).filter((cell) => !game.open.has(cell) && !possible.has(cell));
      expect(safe.length > 0 ? safe : [undefined]).toContain(hint(game).cell);
    });
    fc.assert(property, { seed: SEED, numRuns: 300 });
  });

  test("is the same for two games that look alike, in the types too", async () => {
    const pairs = fc
      .sample(positions, { seed: SEED, numRuns: 60 })
      .map((game) => [game, worlds(game)])
      .filter(([, all]) => all.length > 1)
      .map(([game, all]) => [all[0], all.at(-1)].map((world) => ({ setup: lookalike(game, world) })));
    const answers = await compare("7.1", pairs.flat(), ["hint", "problem"]);

    expect(pairs.length).toBeGreaterThan(20);
    for (const i of pairs.keys()) expect(answers[2 * i]).toEqual({ ...answers[2 * i + 1], problem: undefined });
  });

  test("does not trust flags", () => {
    const property = fc.property(positions, fc.nat(4), fc.nat(3), (game, x, y) => {
      expect(hint(flag(game, [x, y]))).toEqual(hint(game));
    });
    fc.assert(property, { seed: SEED });
  });
});

describe("a no-guess board", () => {
  test.each([
    ["easy", 5, 5, 3, 400],
    ["beginner", 9, 9, 10, 100],
    ["intermediate", 16, 16, 40, 20],
    ["expert", 30, 16, 99, 15],
  ])("at level %s has its mines, spares the click, and yields to logic", (level, width, height, mines, numRuns) => {
    const spare = fc.constantFrom("opening", "safe");
    const property = fc.property(fc.nat(), fc.nat(width - 1), fc.nat(height - 1), spare, (seed, x, y, firstClick) => {
      const game = play(newGame({ level, seed, firstClick, noGuess: true }), cellAt(x, y));
      expect(layout(game).join("").replaceAll(".", "")).toHaveLength(mines);
      expect(rows(game)[y][x]).toMatch(firstClick === "opening" ? "0" : /\d/);
      expect(solve(game).status).toBe("won");
    });
    fc.assert(property, { seed: SEED, numRuns });
  });
});
