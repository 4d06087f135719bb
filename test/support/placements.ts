// The solver's judge: every placement of mines that fits what a player sees, by brute force.
import fc from "fast-check";
import { cellsOf, lines, neighborhood } from "../../src/mirror/game/grid.js";
import { hint, newGame, reveal, rows } from "../../src/mirror/index.js";

/** Small boards, played by hints for a while. */
export const positions = fc
  .record({ seed: fc.noBias(fc.nat()), mines: fc.integer({ min: 3, max: 6 }), click: fc.nat(19), steps: fc.nat(12) })
  .map(({ seed, mines, click, steps }) => {
    const setup = { width: 5, height: 4, mines, seed, firstClick: click % 4 ? "opening" : "safe" };
    let game = reveal(newGame(setup), [click % 5, Math.floor(click / 5)]);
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

/** Every list of `mines` hidden cells that fits the digits in `position`. */
export function placements(position, mines, shape = undefined) {
  const grid = { width: position[0].length, height: position.length, shape };
  const shown = [...position.join("")];
  const hidden = cellsOf(grid).filter((_, i) => !/\d/.test(shown[i]));
  const clues = cellsOf(grid).flatMap((cell, i) =>
    hidden.includes(cell) ? [] : [[neighborhood(grid, cell), +shown[i]]],
  );
  return [...subsets(hidden, mines)].filter((each) =>
    clues.every(([near, count]) => each.filter((cell) => near.includes(cell)).length === count),
  );
}

/** The setup of a game that looks like `game`, but has its mines on `placement`. */
export const lookalike = (game, placement) => ({
  layout: lines(game.field.grid, (cell) => (placement.includes(cell) ? "*" : ".")),
  position: rows(game),
});
