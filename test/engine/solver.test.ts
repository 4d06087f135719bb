// What the solver promises. The cross-check carries these from the mirror over to the types.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { cellAt, cellsOf } from "../../src/mirror/game/grid.js";
import { flag, hint, layout, newGame, play, rows, solve } from "../../src/mirror/index.js";
import { compare, SEED } from "../support/cross-check.js";
import { placements, positions } from "../support/placements.js";

describe("a hint", () => {
  test("names a cell exactly when brute force finds one that is safe in every placement", () => {
    const property = fc.property(positions, (game) => {
      const possible = new Set(placements(rows(game), game.mines).flat());
      const safe = cellsOf(game.field.grid).filter((cell) => !game.open.has(cell) && !possible.has(cell));
      expect(safe.length > 0 ? safe : [undefined]).toContain(hint(game).cell);
    });
    fc.assert(property, { seed: SEED, numRuns: 300 });
  });

  test("does not trust flags", () => {
    const property = fc.property(positions, fc.nat(4), fc.nat(3), (game, x, y) => {
      expect(hint(flag(game, [x, y])).cell).toEqual(hint(game).cell);
    });
    fc.assert(property, { seed: SEED });
  });

  test("explains the mines that it leans on, until they are flagged", async () => {
    const games = fc.sample(positions, { seed: SEED, numRuns: 200 }).filter((game) => hint(game).reason.includes("("));
    const cases = games.slice(0, 30).flatMap((game) => {
      const setup = { position: rows(game), mines: game.mines };
      const all = placements(setup.position, setup.mines);
      const proved = all[0].filter((mine) => all.every((each) => each.includes(mine)));
      const named =
        hint(game)
          .reason.match(/\((.*):/)?.[1]
          .match(/[a-e]\d/g) ?? [];
      expect(proved).toEqual(expect.arrayContaining(named));
      return [{ setup }, { setup, moves: proved.map((mine) => `!${mine}`) }];
    });
    const hints = (await compare("7.1", cases, ["hint"])).map((answer) => answer.hint.reason);

    expect(hints).toHaveLength(60);
    for (let i = 0; i < hints.length; i += 2) expect(hints[i + 1]).toBe(hints[i].split(" (")[0]);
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
