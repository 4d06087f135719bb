import childProcess from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, describe, expect, test, vi } from "vitest";
import { mirror } from "../../src/cli/check/compare.js";
import { adviceOn, describeLoss, describeScore, GameReader, loadCompiler } from "../../src/compiler/index.js";
import { project } from "./projects.js";

const IMPORT = 'import type { AssertWon, LiveGame, Minesweeper, Problem, Rows } from "typesweeper";';
const SETUP = { layout: ["*...", "....", "...*"] };
const gameText = (moves: string, setup = JSON.stringify(SETUP)) =>
  `${IMPORT} type Game = Minesweeper<${setup}, ${JSON.stringify(moves)}>;`;

describe.each(["typescript-5.4", "typescript-7.0", "typescript"])("with %s", async (name) => {
  const folder = project(name);
  const compiler = await loadCompiler(folder);
  afterAll(() => compiler.close());
  const reader = new GameReader(compiler);
  const read = (text: string) => reader.read({ path: join(folder, "game.ts"), text }, "last");

  test("steps on, back and aside in one checker, and gives each text its own board", () => {
    const keep = vi.spyOn(compiler, "keep");
    for (const moves of ["", "b1", "b1 FLAG a01", "b1 FLAG a01 +b1", "b1", "b1 z9 a2", "b1 a1", "b1 a1 a2", "b1 b1"]) {
      expect(read(gameText(moves)).board).toEqual(mirror(SETUP, moves));
    }
    expect(read(gameText("b1 b1 z9"))).toMatchObject({ moveCount: 2 });
    expect(read(gameText("b1 b1 ?"))).toMatchObject({
      note: expect.stringContaining("b1"),
      script: { asksForHint: true },
    });
    expect(keep).toHaveBeenCalledTimes(1);
    keep.mockRestore();
  });

  test("replays what it cannot step to", () => {
    for (const moves of ["b1 é", "b1 ? a2", "b1 a2", "b1 ".repeat(70), "a2"]) {
      expect(read(gameText(moves)).board).toEqual(mirror(SETUP, moves));
    }
    expect(read(gameText("").replace('""', "string")).board.problem).toContain("literal");
  });

  test("follows a setup that changes in another file", () => {
    for (const row of ["*.", "*.."]) {
      writeFileSync(join(folder, "setup.ts"), `export type Setup = { layout: ["${row}"] };`);
      expect(read(gameText("b1", 'import("./setup.js").Setup')).board.rows).toEqual([row === "*." ? "F1" : "#1#"]);
    }
  });

  test("a game that does not compile gives its error and no board", () => {
    expect(() => read(gameText("b1").replace(IMPORT, ""))).toThrow("Cannot find name 'Minesweeper'");
    expect(() => read(gameText("b1").replace('"b1"', '"b1", "a2"'))).toThrow("type arguments");
    expect(() => read(gameText("b1").replace('"typesweeper"', '"typo"'))).toThrow("Cannot find module 'typo'");
  });

  test("a win inside a referee is read, with its score", () => {
    const reading = read(gameText("d1 d1 a3").replace(/= (.*);$/, "= AssertWon<$1>;"));
    expect(describeScore(reader, reading)).toBe("3BV 2 in 3 moves, efficiency 67%");
  });
});

describe("games of every kind", async () => {
  const compiler = await loadCompiler(project("typescript"));
  afterAll(() => compiler.close());
  const reader = new GameReader(compiler);
  const read = (layout: string[], moves: string) =>
    reader.read({ path: "game.ts", text: gameText(moves, JSON.stringify({ layout })) }, "last");

  test("a ? gives the guess", () => {
    expect(adviceOn(reader, read(["*.", "..", ".."], "a3"))).toEqual({
      text: expect.stringContaining("a1 is a 50/50"),
      cell: "a1",
      isGuess: true,
    });
    expect(adviceOn(reader, read([".*..*"], "a1 c1"))).toMatchObject({ cell: "d1", isGuess: false });
  });

  test("the advice is the move that wins most, and not the one that Guess takes", () => {
    const text = gameText("", '{ position: ["002##", "014##", "02###", "02###"]; mines: 6 }');
    expect(adviceOn(reader, reader.read({ path: "game.ts", text }, "last"))).toEqual({
      text: expect.stringMatching(/d4 .*wins 4 of 5/),
      cell: "d4",
      isGuess: true,
    });
  });

  test("a win with a sweep has no efficiency", () => {
    expect(describeScore(reader, read([".*.."], "a1 *  d1"))).toBe("3BV 2 in 3 moves");
  });

  test("a tuple of too many moves has the problem that its type has", () => {
    const text = gameText("").replace('""', JSON.stringify(Array(50_001).fill("")));
    expect(reader.read({ path: "game.ts", text }, "last").board.problem).toBe("moves must have at most 50000 items");
  });

  test("a position without its mines can be flagged and asked", () => {
    const text = (moves: string) => gameText(moves, '{ position: ["#1###"]; mines: 1 }');
    const reading = reader.read({ path: "game.ts", text: text("!a1") }, "last");
    expect(reading.board).toMatchObject({ rows: ["F1###"], problem: undefined });
    expect(reader.ask(reading, "odds")).toEqual({ a1: 50, c1: 50, d1: 0, e1: 0 });
    expect(adviceOn(reader, reading).cell).toBe("d1");
    expect(reader.read({ path: "game.ts", text: text("!a1 d1") }, "last").board.problem).toContain("move 2 (d1)");
  });

  test("a live game has the board that its type gives", () => {
    const path = "game.ts";
    for (const moves of [
      "b1",
      "b1 ",
      "b1?",
      "? b1 ? a2",
      "b1 flag ",
      "b1 flag ? a1 ?",
      "b1 !",
      "? b1 ? 3e ",
      "b1 3e",
      "a1 b1 ",
      "b1\na2,",
    ]) {
      const text = gameText(moves).replace("= Minesweeper", "= LiveGame");
      const asked = `${text} type Asked = { rows: Rows<Game>; problem: Problem<Game> };`;
      const written = compiler.open([{ path, text: asked }], (program) => program.value(path, "Asked"));
      expect(reader.read({ path, text }, "last").board, moves).toMatchObject(written);
    }
  });

  test("a text too long to step through is replayed, and its loss still explained", () => {
    expect(describeLoss(reader, read([".*..*"], `a1 c1${" ".repeat(60_000)}b1`))).toContain("b1 was provably a mine");
    expect(read([".*..*"], `a1${" ".repeat(100_000)}`).board.problem).toContain("characters long");
  });

  test.each([
    ["*....*", "b1 a1", "a1 had a risk of 50%; no cell was safe, but d1 was a better guess, at 33%"],
    ["*....*", "b1 f1 c1", "f1 had a risk of 33%; no cell was safe, and none was safer"],
    ["*....*", "b1 !c1 +b1", "a1 had a risk of 50%; no cell was safe, but d1 was a better guess, at 33%"],
    [".*..*", "a1 c1 b1", "b1 was provably a mine, while d1 was provably safe"],
    [".*..*", "a1", undefined],
  ])("on %s, the loss of %s is explained", (row, moves, text) => {
    expect(describeLoss(reader, read([row], moves))).toBe(text);
  });
});

test("over a long sitting, a checker makes way for a fresh one", async () => {
  const compiler = await loadCompiler(project("typescript"));
  const [reader, keep] = [new GameReader(compiler), vi.spyOn(compiler, "keep")];
  const setup = { width: 100, height: 30, mines: 1 };
  const moves = [];
  try {
    while (keep.mock.calls.length < 2) {
      moves.push(`!${"abcdefghijklmnopqrst"[moves.length % 20]}${1 + Math.floor(moves.length / 20)}`);
      const { board } = reader.read(
        { path: "game.ts", text: gameText(moves.join(" "), JSON.stringify(setup)) },
        "last",
      );
      expect(board.minesLeft).toBe(1 - moves.length);
    }
    expect(reader.instantiations).toBeGreaterThan(3_000_000);
  } finally {
    compiler.close();
  }
});

test("when the compiler's process dies, another takes over", async () => {
  const spawn = vi.spyOn(childProcess, "spawn");
  const compiler = await loadCompiler(project("typescript"));
  const reader = new GameReader(compiler);
  const read = (moves: string) => reader.read({ path: "game.ts", text: gameText(moves) }, "last");
  const kill = () => new Promise((done) => spawn.mock.results.at(-1).value.once("close", done).kill("SIGKILL"));
  try {
    const reading = read("b1");
    await kill();
    expect(reader.ask(reading, "threeBV")).toBe(2);
    await kill();
    expect(read("b1 !a1").board).toEqual(mirror(SETUP, "b1 !a1"));
    expect(spawn).toHaveBeenCalledTimes(3);
  } finally {
    compiler.close();
    spawn.mockRestore();
  }
});
