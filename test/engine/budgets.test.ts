// Instantiation counts are exact, so each budget sits a few percent above what it takes today.
import { afterAll, expect, test } from "vitest";
import {
  BOARDS,
  boardFile,
  boardType,
  botFile,
  flagAndChordMoves,
  gameType,
  IMPORT,
  sweepingMoves,
  winningMoves,
  wrongFlagMoves,
} from "../support/games.mjs";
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
  ["Beginner", 16_850, "7.0"],
  ["Intermediate", 32_900, "5.9"],
  ["Expert", 57_500, "6.0"],
  ["Expert", 57_500, "7.1"],
])("%s won with flags and chords, and drawn, takes at most %i on %s", (name, budget, version) => {
  expect(drawn(BOARDS[name], flagAndChordMoves(BOARDS[name]), version)).toBeLessThanOrEqual(budget);
});

test.each([
  ["Beginner", 12_000, 16_350],
  ["Intermediate", 20_450, 30_500],
  ["Expert", 28_000, 54_000],
])("%s takes at most %i after the first click, and %i won by plain reveals", (name, firstClick, whole) => {
  expect(drawn(BOARDS[name], ["e5"])).toBeLessThanOrEqual(firstClick);
  expect(won(name)).toBeLessThanOrEqual(whole);
});

test.each([
  ["in capitals", 57_500, (move) => move.toUpperCase()],
  ["with verbs", 76_000, (move) => move.replace("!", "flag ").replace("+", "c ")],
])("Expert won with flags and chords, %s, takes at most %i", (_, budget, spell) => {
  expect(drawn(BOARDS.Expert, flagAndChordMoves(BOARDS.Expert).map(spell))).toBeLessThanOrEqual(budget);
});

test.each([
  ["swept", 67_000, sweepingMoves],
  ["with a wrong flag standing", 57_000, wrongFlagMoves],
])("Expert, %s, takes at most %i", (_, budget, movesFor) => {
  expect(drawn(BOARDS.Expert, movesFor(BOARDS.Expert))).toBeLessThanOrEqual(budget);
});

test.each([{ grid: "hex" }, { grid: "knight" }, ...["square", "hex", "knight"].map((grid) => ({ grid, wrap: true }))])(
  "Expert won with flags and chords on %j takes at most 90,000",
  (shape) => {
    const setup = { ...BOARDS.Expert, ...shape };
    expect(drawn(setup, flagAndChordMoves(setup))).toBeLessThanOrEqual(90_000);
  },
);

test("a won 100×100 game, drawn, takes at most 864,000", () => {
  expect(won("100×100/1,500")).toBeLessThanOrEqual(864_000);
});

test("ten times Expert's board takes at most 450,000, which is less than nine times as much", () => {
  const large = won("80×60/990");
  expect(large).toBeLessThanOrEqual(450_000);
  expect(large / won("Expert")).toBeLessThan(9);
});

test("importing the package and using nothing takes nothing", () => {
  expect(cost(`${IMPORT}\nexport type Unused = T.Bit;`)).toBe(0);
});

const noGuess = { level: "expert", seed: 1, noGuess: true };

test.each([
  ["a hint on Expert", 40_250, boardType({ level: "expert", seed: 1 }, "e5 ?")],
  ["a no-guess Expert board", 109_400, boardType(noGuess, "e5")],
  ["solving that board", 265_400, `T.Show<T.Solve<${gameType(noGuess, "e5")}>>`],
])("%s takes at most %i", (_, budget, type) => {
  expect(cost(boardFile(type))).toBeLessThanOrEqual(budget);
});

test.each([
  ["Intermediate", 210_000],
  ["Expert", 460_000],
])("the bot OneNumber wins no-guess %s in at most %i", (name, budget) => {
  expect(cost(botFile(name))).toBeLessThanOrEqual(budget);
});

// Their long borders cost far more to count than the solver reckons.
test.each([
  [2366, 4_550_000],
  [28532, 4_550_000],
  [83434, 4_700_000],
])("Champion finishes its dear Expert game of seed %i in at most %i", (seed, budget) => {
  const ending = `T.AssertValid<T.Show<T.Autoplay<${gameType({ level: "expert", seed }, "d4")}, T.Champion>>>`;
  expect(cost(boardFile(ending))).toBeLessThanOrEqual(budget);
});
