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
  ["Beginner", 16_600, "7.0"],
  ["Intermediate", 31_800, "5.9"],
  ["Expert", 56_000, "6.0"],
  ["Expert", 56_000, "7.1"],
])("%s won with flags and chords, and drawn, takes at most %i on %s", (name, budget, version) => {
  expect(drawn(BOARDS[name], flagAndChordMoves(BOARDS[name]), version)).toBeLessThanOrEqual(budget);
});

test.each([
  ["Beginner", 11_800, 16_000],
  ["Intermediate", 20_000, 29_800],
  ["Expert", 27_400, 52_600],
])("%s takes at most %i after the first click, and %i won by plain reveals", (name, firstClick, whole) => {
  expect(drawn(BOARDS[name], ["e5"])).toBeLessThanOrEqual(firstClick);
  expect(won(name)).toBeLessThanOrEqual(whole);
});

test.each([
  ["in capitals", 56_000, (move) => move.toUpperCase()],
  ["with verbs", 74_000, (move) => move.replace("!", "flag ").replace("+", "c ")],
])("Expert won with flags and chords, %s, takes at most %i", (_, budget, spell) => {
  expect(drawn(BOARDS.Expert, flagAndChordMoves(BOARDS.Expert).map(spell))).toBeLessThanOrEqual(budget);
});

test("a won 100×100 game, drawn, takes at most 845,000", () => {
  expect(won("100×100/1,500")).toBeLessThanOrEqual(845_000);
});

test("ten times Expert's board takes at most 440,000, which is less than nine times as much", () => {
  const large = won("80×60/990");
  expect(large).toBeLessThanOrEqual(440_000);
  expect(large / won("Expert")).toBeLessThan(9);
});

test("importing the package and using nothing takes nothing", () => {
  expect(cost(`${IMPORT}\nexport type Unused = T.Bit;`)).toBe(0);
});

const noGuess = { level: "expert", seed: 1, noGuess: true };

test.each([
  ["a hint on Expert", 38_200, boardType({ level: "expert", seed: 1 }, "e5 ?")],
  ["a no-guess Expert board", 107_000, boardType(noGuess, "e5")],
  ["solving that board", 259_000, `T.Show<T.Solve<${gameType(noGuess, "e5")}>>`],
])("%s takes at most %i", (_, budget, type) => {
  expect(cost(boardFile(type))).toBeLessThanOrEqual(budget);
});
