import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { GameReader, loadCompiler } from "../../src/compiler/index.js";
import { doubtAbout, reviewMoves, summarize } from "../../src/compiler/review.js";
import { newGame, play, verdict } from "../../src/mirror/index.js";
import { project } from "./projects.js";

const folder = project("typescript");
const compiler = await loadCompiler(folder);
afterAll(() => compiler.close());

function review(setup: object, moves: string) {
  const reader = new GameReader(compiler);
  const game = `Minesweeper<${JSON.stringify(setup)}, ${JSON.stringify(moves)}>`;
  const text = `import type { Minesweeper } from "typesweeper";\ntype Game = ${game};`;
  return [...reviewMoves(reader, reader.read({ path: join(folder, "game.ts"), text }, "last"))];
}

const doubts = (setup: object, moves: string) =>
  review(setup, moves).flatMap((move) => {
    const doubt = doubtAbout(move);
    return doubt ? [`${move.move} ${doubt.label}: ${doubt.reason}`] : [];
  });

/** After a3 b3 c3 the numbers are 1 2 1: a2 and c2 are mines, b2 is safe, and one mine is in the top row. */
const ONE_TWO_ONE = { layout: ["*..", "*.*", "..."], position: ["###", "###", "121"] };
/** A reveal of d1 leaves a 50/50 in each outer column. */
const TWO_COINS = { layout: ["*.....*", "......."] };

test("each move is judged on the board before it, as the mirror judges it", () => {
  const setup = { level: "beginner", seed: 7 };
  const cells = ["e5", "a1", "i9", "a9", "i1", "c3", "g7", "c7", "g3"];
  const reviewed = review(setup, cells.join(" ")).filter((move) => move.verdict);
  expect(new Set(reviewed.map((move) => move.verdict.kind)).size).toBeGreaterThan(1);
  for (const { move, text, verdict: got } of reviewed) {
    const { kind, risk } = verdict(play(newGame(setup), cells.slice(0, move - 1)), text);
    expect(got).toMatchObject({ kind, risk, cell: text });
  }
});

test("a guess and a blunder name the better move, however they are spelt", () => {
  expect(doubts(ONE_TWO_ONE, `a3 reveal\tB${"0".repeat(14)}1 c2`)).toEqual([
    "2 needless: b1 had a risk of 33%, while b2 was provably safe",
    "3 blunder: c2 was provably a mine, while b2 was provably safe",
  ]);
});

test.each(["+a3", "*"])("%s is judged by the worst cell that a wrong flag made it open", (move) => {
  expect(doubts(ONE_TWO_ONE, `!b2 ${move}`)).toEqual([
    "1 wrong flag: b2 has no mine, and the flag was left standing",
    expect.stringMatching(/^2 blunder: a2 was provably a mine/),
  ]);
});

test("a wrong flag is the move that set it, and not one that took it off or fell on an open cell", () => {
  expect(doubts(ONE_TWO_ONE, "!a2 F B02 !a3 !b2 b2 !b2")).toEqual([
    "2 wrong flag: b2 has no mine; the flag came off at move 4",
  ]);
});

test("a game in play keeps the secret of a flag that its board does not prove wrong", () => {
  expect(doubts(TWO_COINS, "d1 !a2 !g2 !g2")).toEqual([]);
  expect(doubts(TWO_COINS, "d1 !a2 !g2 !g2 g1").map((line) => line.split(":")[0])).toEqual([
    "2 wrong flag",
    "3 wrong flag",
    "5 forced",
  ]);
});

test("the first reveal takes no luck, unless it loses", () => {
  expect(summarize(review(TWO_COINS, "!a1 d1 d1 a2 g2"))).toEqual([
    "After the first reveal, 2 moves opened cells: 2 forced guesses.",
    "The chance of surviving both forced guesses was 25%.",
  ]);
  expect(doubts(TWO_COINS, "a1")).toEqual([expect.stringContaining("1 forced: a1 had a risk of 14%")]);
});

test("needless guesses are counted apart, and a tiny chance is not rounded to none", () => {
  const moves = (...kinds) => kinds.map((kind) => ({ move: 1, text: "a1", verdict: { kind, risk: 90 } }));
  expect(summarize(moves("safe", "forced", "needless", "needless", "blunder", "unknown"))).toEqual([
    "6 moves opened cells: 1 safe, 1 forced guess, 2 needless guesses, 1 blunder, 1 too hard to judge.",
    "The chance of surviving the forced guess was 10%.",
    "The chance of surviving all 3 guesses was less than 1%.",
  ]);
  expect(summarize(moves("safe"))).toContain("No guess was forced.");
  expect(summarize(moves("unknown"))).not.toContain("No guess was forced.");
});
