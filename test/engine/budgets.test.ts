// Instantiation counts are exact, so each budget sits just above what it takes today.
import { afterAll, expect, test } from "vitest";
import { BOARDS, boardFile, boardType, gameType, IMPORT, winningMoves } from "../support/games.mjs";
import { Workspace } from "../support/workspace.mjs";

const workspace = new Workspace();
afterAll(() => workspace.close());

function cost(text, version = "7.1") {
  const { errors, instantiations } = workspace.check(version, text);
  expect(errors).toEqual([]);
  return instantiations;
}

const won = (name, version) => cost(boardFile(boardType(BOARDS[name], winningMoves(BOARDS[name]).join(" "))), version);

test.each([
  ["Beginner", 26_500],
  ["Intermediate", 51_000],
  ["Expert", 93_000],
])("a won %s game, drawn, takes at most %i", (name, budget) => {
  for (const version of ["5.9", "6.0", "7.1"]) expect(won(name, version), version).toBeLessThanOrEqual(budget);
});

test("a won 100×100 game, drawn, takes at most 1,100,000", () => {
  expect(won("100×100/1,500")).toBeLessThanOrEqual(1_100_000);
});

test("ten times Expert's board takes less than seven times as much", () => {
  expect(won("80×60/990") / won("Expert")).toBeLessThan(7);
});

test("importing the package and using nothing takes nothing", () => {
  expect(cost(`${IMPORT}\nexport type Unused = T.Bit;`)).toBe(0);
});

const noGuess = { level: "expert", seed: 1, noGuess: true };

test.each([
  ["a hint on Expert", 76_000, boardType({ level: "expert", seed: 1 }, "e5 ?")],
  ["a no-guess Expert board", 150_000, boardType(noGuess, "e5")],
  ["solving that board", 305_000, `T.Show<T.Solve<${gameType(noGuess, "e5")}>>`],
])("%s takes at most %i", (_, budget, type) => {
  expect(cost(boardFile(type))).toBeLessThanOrEqual(budget);
});
