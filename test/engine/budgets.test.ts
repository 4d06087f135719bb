// Instantiation counts are exact, so each budget sits just above what it takes today.
import { afterAll, expect, test } from "vitest";
import { BOARDS, boardFile, boardType, flagAndChordMoves, gameType, IMPORT, winningMoves } from "../support/games.mjs";
import { Workspace } from "../support/workspace.mjs";

const workspace = new Workspace();
afterAll(() => workspace.close());

function cost(text, version = "7.1") {
  const { errors, instantiations } = workspace.check(version, text);
  expect(errors).toEqual([]);
  return instantiations;
}

const drawn = (setup, moves, version) => cost(boardFile(boardType(setup, moves.join(" "))), version);
const won = (name) => drawn(BOARDS[name], winningMoves(BOARDS[name]));

test.each([
  ["Beginner", 17_000],
  ["Intermediate", 33_000],
  ["Expert", 59_000],
])("%s won with flags and chords, and drawn, takes at most %i", (name, budget) => {
  const moves = flagAndChordMoves(BOARDS[name]);
  for (const version of ["5.9", "6.0", "7.1"])
    expect(drawn(BOARDS[name], moves, version), version).toBeLessThanOrEqual(budget);
});

test.each([
  ["Beginner", 11_800, 16_300],
  ["Intermediate", 20_200, 31_000],
  ["Expert", 28_400, 55_500],
])("%s takes at most %i after the first click, and %i won by plain reveals", (name, firstClick, whole) => {
  expect(drawn(BOARDS[name], ["e5"])).toBeLessThanOrEqual(firstClick);
  expect(won(name)).toBeLessThanOrEqual(whole);
});

test("a won 100×100 game, drawn, takes at most 830,000", () => {
  expect(won("100×100/1,500")).toBeLessThanOrEqual(830_000);
});

test("ten times Expert's board takes at most 435,000, which is less than eight times as much", () => {
  const large = won("80×60/990");
  expect(large).toBeLessThanOrEqual(435_000);
  expect(large / won("Expert")).toBeLessThan(8);
});

test("importing the package and using nothing takes nothing", () => {
  expect(cost(`${IMPORT}\nexport type Unused = T.Bit;`)).toBe(0);
});

const noGuess = { level: "expert", seed: 1, noGuess: true };

test.each([
  ["a hint on Expert", 40_200, boardType({ level: "expert", seed: 1 }, "e5 ?")],
  ["a no-guess Expert board", 108_500, boardType(noGuess, "e5")],
  ["solving that board", 267_000, `T.Show<T.Solve<${gameType(noGuess, "e5")}>>`],
])("%s takes at most %i", (_, budget, type) => {
  expect(cost(boardFile(type))).toBeLessThanOrEqual(budget);
});
