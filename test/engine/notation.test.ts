// What the front ends take from the mirror: its grammar of moves, its levels, and what a problem is about.
import { describe, expect, test } from "vitest";
import { LEVELS, levelNamed } from "../../src/mirror/game/levels.js";
import { tokenize } from "../../src/mirror/game/notation.js";
import { newGame, play } from "../../src/mirror/index.js";

describe("tokenize", () => {
  test("gives each move with its place", () => {
    expect(tokenize(" e5,Flag \n a1;!b2").moves).toEqual([
      { text: "e5", start: 1, end: 3 },
      { text: "Flag a1", start: 4, end: 13 },
      { text: "!b2", start: 14, end: 17 },
    ]);
  });

  test.each([
    ["plain", "", [], false, undefined],
    ["plain", "e5?", ["e5"], true, undefined],
    ["plain", "e5 ? ;", ["e5"], true, undefined],
    ["plain", "? e5", ["?", "e5"], false, undefined],
    ["plain", "e5 f ?", ["e5", "f ?"], false, undefined],
    ["plain", "f f a1 c", ["f f", "a1", "c"], false, undefined],
    ["live", "e5 r1", ["e5"], false, "r1"],
    ["live", "e5 r11\n", ["e5", "r11"], false, undefined],
    ["live", "e5 flag ", ["e5"], false, "flag"],
    ["live", "e5 flag a1", ["e5"], false, "flag a1"],
    ["live", "e5?", ["e5"], true, undefined],
    ["live", "? e5 ? ", ["e5"], true, undefined],
    ["live", "e5 ? a", ["e5"], false, "a"],
    ["live", "f ? a1 ", ["f a1"], false, undefined],
  ])("%s: %j", (reading, text, ...expected) => {
    const { moves, asksForHint, unfinished } = tokenize(text, reading);
    expect([moves.map((move) => move.text), asksForHint, unfinished?.text]).toEqual(expected);
  });
});

test("each level is listed once, and found by either name", () => {
  expect(LEVELS.map(({ name }) => name)).toEqual(["easy", "beginner", "intermediate", "expert"]);
  expect(levelNamed("hard")).toEqual({ name: "intermediate", width: 16, height: 16, mines: 40 });
  expect(levelNamed("toString")).toBeUndefined();
});

test.each([
  [{ level: "easy" }, "a1", {}],
  [{ level: "easy" }, "!a1 flag z9", { move: 2, why: "is off the board: columns are a to e, rows 1 to 5" }],
  [{ level: "easy", sead: 1 }, "", { key: "sead" }],
  [{ level: "easy", mines: 1 }, "", { key: "mines" }],
  [{ width: 3, height: 0, mines: 1 }, "", { key: "height" }],
  [{ layout: ["*."], position: ["#2"] }, "", { key: "position" }],
  [{}, "", {}],
])("the fault of %j with %j", (setup, moves, fault) => {
  expect(play(newGame(setup), moves).fault).toEqual(fault);
});
