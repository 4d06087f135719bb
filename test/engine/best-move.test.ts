// What the best move and Champion promise, in both twins.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { cellsOf, neighbors } from "../../src/mirror/game/grid.js";
import { bestMove, champion, newGame, play, reveal, rows, solve, verdict } from "../../src/mirror/index.js";
import { compare, SEED } from "../support/cross-check.js";
import { placements } from "../support/placements.js";

/** Perfect play with no short cut: how many of the placements are won by revealing each cell that is not `done`. */
function winsByCell(grid, possible, hidden, known = new Map()) {
  const best = (set, cells) => {
    if (set.length === 1) return 1;
    const key = `${set.join("|")} ${cells}`;
    if (!known.has(key)) known.set(key, Math.max(...winsByCell(grid, set, cells, known).values()));
    return known.get(key);
  };
  const winsOf = (cell) => {
    const bySight = new Map();
    for (const mines of possible.filter((each) => !each.includes(cell))) {
      const number = neighbors(grid, cell).filter((near) => mines.includes(near)).length;
      bySight.set(number, [...(bySight.get(number) ?? []), mines]);
    }
    const others = hidden.filter((other) => other !== cell);
    return [...bySight.values()].reduce((sum, set) => sum + best(set, others), 0);
  };
  return new Map(hidden.map((cell) => [cell, winsOf(cell)]));
}

/** Small games that logic has taken as far as it goes, with at most ten hidden cells. */
const endgames = fc
  .tuple(fc.noBias(fc.nat()), fc.noBias(fc.constantFrom({}, {}, { grid: "hex" }, { grid: "knight" })))
  .map(([seed, shape]) => ({
    shape,
    game: solve(play(newGame({ width: 5, height: 4, mines: 4 + (seed % 3), seed, ...shape }), "a1")),
  }))
  .filter(({ game }) => game.status === "playing" && game.open.size >= 10);

describe("in an endgame, the best move", () => {
  const games = fc.sample(endgames, { seed: SEED, numRuns: 120 });

  test("wins as many placements as brute force can, and a verdict names it for each cell that wins fewer", () => {
    for (const { game } of games) {
      const { grid } = game.field;
      const all = placements(rows(game), game.mines, grid.shape);
      const hidden = cellsOf(grid).filter((cell) => !game.open.has(cell));
      const wins = winsByCell(grid, all, hidden);
      const { cell, ...move } = bestMove(game);
      const most = Math.max(...wins.values());
      expect([wins.get(cell), move.wins, move.of], `${rows(game)}`).toEqual([most, most, all.length]);
      for (const [other, won] of wins)
        expect(verdict(game, other).reason.includes(`${cell} is a better guess`), `${other} in ${rows(game)}`).toBe(
          won < most,
        );
    }
  });

  test.each([
    ["7.1", 40],
    ["5.4", 4],
  ])("is the same in the types on %s", async (version, count) => {
    const cases = games
      .slice(0, count)
      .map(({ game, shape }) => ({ setup: { position: rows(game), mines: game.mines, ...shape } }));
    const answers = await compare(version, cases, ["bestMove", "verdicts"]);
    expect(answers.filter((answer) => answer.bestMove.wins > 0)).toHaveLength(count);
  });

  test("stays exact where separate corners can be played in many orders", async () => {
    const position = [
      "001#111100012#212#101234#21#21",
      "001111#21001#33#21102####212#2",
      "0000012#10012#2110002#4332113#",
      "0000001110001221000011213#313#",
      "00000012221101#10000001#3##23#",
      "1100123##2#211111110002233#22#",
      "#2112##4322#21001#11111#222332",
      "#22#323#1023#1112111#113#32##2",
      "112#3132323#323#31222102##223#",
      "11123#2#2##32#4#3#2#1001221011",
      "#422#33234#213#321211000000011",
      "###43#22#22212#20000001222233#",
      "###4#4#3322#11111110001##4###4",
      "##33#32#2#2221001#111113##6###",
      "##2323333111#1002221#2113#####",
      "#2#2#2##100111001#112#101#####",
    ];
    const [answer] = await compare("7.1", [{ setup: { position, mines: 99 } }], ["bestMove"]);
    expect(answer.bestMove).toMatchObject({ wins: 18, of: 31 });
  });
});

describe("Champion", () => {
  test("is Solve and BestMove in turn", () => {
    for (let seed = 1; seed <= 20; seed++) {
      const start = play(newGame({ width: 9, height: 9, mines: 18, seed }), "d4");
      let game = solve(start);
      while (game.status === "playing") game = solve(reveal(game, bestMove(game).cell));
      expect(rows(champion(start))).toEqual(rows(game));
    }
  });

  test.each([
    ["7.1", { level: "expert" }, 2],
    ["7.1", { width: 8, height: 7, mines: 14 }, 8],
    ["6.0", { width: 8, height: 7, mines: 14 }, 2],
  ])("ends where the mirror's does on %s, with %j", async (version, size, count) => {
    const games = Array.from({ length: count }, (_, i) => ({ setup: { ...size, seed: SEED + i }, moves: "d4" }));
    for (const { championed } of await compare(version, games, ["championed"]))
      expect(championed[1]).toMatch(/won|lost/);
  });
});
