// No-guess boards that are dense, large or cramped. The levels are in solver.test.ts, and exact boards in golden.test.ts.
import { expect, test } from "vitest";
import { cellsOf, range } from "../../src/mirror/game/grid.js";
import { layout, newGame, play, problem, rows, solve, status } from "../../src/mirror/index.js";
import { evaluate, gameType } from "../support/evaluate.js";

/** Games on one size of board, with first clicks all over it and both rules for them. */
function gamesOn(width, height, mines, count) {
  const cells = cellsOf({ width, height });
  return range(count).map((seed) => ({
    setup: { width, height, mines, seed, firstClick: seed % 3 === 2 ? "safe" : "opening", noGuess: true },
    moves: cells[(seed * 37) % cells.length],
  }));
}

const played = ({ setup, moves }) => play(newGame(setup), moves);

test.each([
  [5, 5, 15, 100],
  [9, 9, 35, 100],
  [9, 9, 70, 20],
  [16, 16, 99, 20],
  [30, 16, 170, 10],
  [30, 20, 130, 10],
  [50, 50, 500, 2],
])("%i×%i with %i mines always has a board, which logic clears", (width, height, mines, count) => {
  for (const each of gamesOn(width, height, mines, count)) {
    const game = played(each);
    const name = JSON.stringify(each);
    expect(problem(game), name).toBeUndefined();
    expect(layout(game).join("").replaceAll(".", ""), name).toHaveLength(mines);
    const clicked = rows(game).join("")[cellsOf(game.field.grid).indexOf(each.moves)];
    expect(clicked, name).toMatch(each.setup.firstClick === "opening" ? "0" : /\d/);
    expect(status(solve(game)), name).toBe("won");
  }
});

test("the types find the same boards as the mirror, and give up on the same", async () => {
  const cramped = [gamesOn(1, 7, 2, 7), gamesOn(2, 5, 3, 10), gamesOn(3, 3, 3, 9), gamesOn(4, 4, 7, 16)];
  const games = [...cramped.flat(), ...gamesOn(5, 5, 15, 12), ...gamesOn(9, 9, 50, 4), ...gamesOn(50, 50, 500, 1)];
  const layouts = games.map((game) => layout(played(game)));
  expect(layouts).toContain(undefined);
  const types = games.map((game) => `T.Layout<${gameType(game)}>`);
  expect(await evaluate("7.1", types)).toEqual(layouts);
});
