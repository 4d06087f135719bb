import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Failure, importFile, NeedsMineTotal } from "../../src/formats/index.js";
import { countNeighbors } from "../../src/mirror/index.js";
import { firstIn, LAYOUT, layoutsIn, layoutsUpTo } from "./support.js";
import { toKata } from "./writers.js";

describe("one board, as people write it", () => {
  test.each([
    "*...\n....\n..**",
    "B___\n____\n__bb",
    "x...\n....\n..XX",
    "*---\n----\n--**",
    "* . . .\n. . . .\n. . * *",
    "  *...\n  ....\n  ..**",
    "*. ..\n.. ..\n.. **",
    "*   \n    \n  **",
    "|*   |\n|    |\n|  **|",
    "*…\n….\n..**",
    "💣⬜⬜⬜\n⬜⬜⬜⬜\n⬜⬜💣💣",
    "*100\n1222\n01**",
    "*1  \n1222\n 1**",
    "* 1    \n1 2 2 2\n  1 * *",
    "x100\n1222\n01xx",
    "M1BB\n1222\nB1MM",
    "MEEE\nEEEE\nEEMM",
    "9100\n1222\n0199",
    "@100\n1222\n01@@",
    "-1  1  0  0\n 1  2  2  2\n 0  1 -1 -1",
    "*,0,0,0\n0,0,0,0\n0,0,*,*",
    "*,1,,\n1,2,2,2\n,1,*,*",
    "*,1.0,0.0,0.0\n1.0,2.0,2.0,2.0\n0.0,1.0,*,*",
    "*,,.,.\n,,,\n.,.,*,*",
    "*;;;\n;;;\n;;*;*",
    "*\t\t\t\n\t\t\t\n\t\t*\t*",
    '"*","","",""\n"","","",""\n"","","*","*"',
    "*,.,.,.,\n.,.,.,.,\n.,.,*,*,",
    "My board,,,,,\n,,,,,\n,*,.,.,.,\n,.,.,.,.,\n,.,.,*,*,\n,,,,,",
    "mine,safe,safe,safe\nsafe,safe,safe,safe\nsafe,safe,mine,mine",
    ",A,B,C,D\n1,*,,,\n2,,,,\n3,,,*,*",
    ",0,1,2,3\n0,*,.,.,.\n1,.,.,.,.\n2,.,.,*,*",
    "y\\x,1,2,3,4\n1,*,.,.,.\n2,.,.,.,.\n3,.,.,*,*",
    "a,b,c,d\n*,,,\n,,,\n,,*,*",
    "1,2,3,4\n*,.,.,.\n.,.,.,.\n.,.,*,*",
    "col1,col2,col3,col4\n*,.,.,.\n.,.,.,.\n.,.,*,*",
    "1,*,.,.,.\n2,.,.,.,.\n3,.,.,*,*",
    "  a b c d\n1 * . . .\n2 . . . .\n3 . . * *",
    "3 * . . .\n2 . . . .\n1 . . * *\n  a b c d",
    "  abcd\n1 *...\n2 ....\n3 ..**",
    "0123\n*...\n....\n..**",
    "1: *...\n2: ....\n3: ..**",
    "    1 2 3 4\n  +--------+\n1 | * . . . |\n2 | . . . . |\n3 | . . * * |\n  +--------+",
    "┌─┬─┬─┬─┐\n│*│ │ │ │\n├─┼─┼─┼─┤\n│ │ │ │ │\n├─┼─┼─┼─┤\n│ │ │*│*│\n└─┴─┴─┴─┘",
    "[*][ ][ ][ ]\n[ ][ ][ ][ ]\n[ ][ ][*][*]",
    "|*|.|.|.|\n|-|-|-|-|\n|.|.|.|.|\n|.|.|*|*|",
    "| | a | b | c | d |\n|---|:-:|:-:|:-:|:-:|\n| 1 | * | | | |\n| 2 | | | | |\n| 3 | | | * | * |",
    "| | | | |\n|-|-|-|-|\n|\\*|.|.|.|\n|.|.|.|.|\n|.|.|\\*|\\*|",
    "|*||||\n|||||\n|||*|*|",
    "# Board 1\n```\n*...\n....\n..**\n```",
    "*** Easy ***\n*...\n....\n..**",
    "row,a,b,c,d,\n1,*,,,,\n2,,,,,\n3,,,*,*,",
    "Expert\n------\n*...\n....\n..**",
    '["*...","....","..**"]',
    '[\n  "*   ",\n  "    ",\n  "  **"\n]',
    '"*...",\n"....",\n"..**",',
    "[['*', '', '', ''], ['', '', '', ''], ['', '', '*', '*']]",
    '["*",".",".","."]\n[".",".",".","."]\n[".",".","*","*"]',
    '[["*",1,null,null],[1,2,2,2],[null,1,"*","*"]]',
    JSON.stringify(
      LAYOUT.map((row) => [...row]),
      null,
      2,
    ),
    "[[-1  1  0  0]\n [ 1  2  2  2]\n [ 0  1 -1 -1]]",
    '{"width": 4, "height": 3, "mines": 3, "board": [[1,0,0,0],[0,0,0,0],[0,0,1,1]]}',
    'const board = [\n  "*...", // top\n  "....",\n  "..**",\n];',
    "3 4\n*...\n....\n..**",
    "4 3 3\n* . . .\n. . . .\n. . * *",
    "4x3x3\n*...\n\n....\n..**",
    "4x3/3\n#...\n....\n..##",
    "4x3x3\n1000\n0000\n0011",
    "Board of 4x3 with 3 mines\n*...\n....\n..**",
    "Width: 4\nHeight: 3\nMines: 3\n*...\n....\n..**",
  ])("%j", async (text) => {
    expect(await layoutsIn(text)).toEqual([LAYOUT]);
  });
});

test.each([
  ["1 1 1\n1 * 1\n1 1 1", ["...", ".*.", "..."]],
  ["2 2\n* *", ["..", "**"]],
  ["1x1\n111", [".*.", "..."]],
  ["3 3\n1 1 1\n1 * 1\n1 1 1", ["...", ".*.", "..."]],
  ["0,1,2,2\n0,1,*,*", ["....", "..**"]],
  ["*,1,,1,*", ["*...*"]],
])("numbers that could be a size or labels are cells when they count right: %j", async (text, layout) => {
  expect(await layoutsIn(text)).toEqual([layout]);
});

test("size lines, titles, lists or a change of width part several grids", async () => {
  const both = [LAYOUT, ["*.", ".."]];
  expect(await layoutsIn(toKata(...both))).toEqual(both);
  expect(await layoutsIn(JSON.stringify(both))).toEqual(both);
  expect(await layoutsIn(both.map((layout) => layout.join("\n")).join("\n\n"))).toEqual(both);
  expect(await layoutsIn("Field #1:\n*1\n\nField #2:\n1\n*\n")).toEqual([["*."], [".", "*"]]);
  expect((await importFile(toKata(...both))).text.match(/type Game\w*/g)).toEqual(["type Game1", "type Game2"]);
});

describe("one position, as people write it", () => {
  test.each([
    "4x3x3\nF100\nH222\nHHHH",
    "4x3x3\nM100\nh222\nhhhh",
    "3 4 3\nF 1 . .\n# 2 2 2\n# # # #",
    "Mines: 3\nF1  \nx222\nxxxx",
    "4x3/3\nF100\n.222\n....",
    "3 mines\nF,1,0,0\n?,2,2,2\n?,?,?,?",
    "4x3x3\nF,1,0,0\n,2,2,2\n,,,",
    "Game: playing, 2 mines left\n     a b c d\n  1  F 1 . .\n  2  # 2 2 2\n  3  # # # #",
  ])("%j", async (text) => {
    expect((await firstIn(text)).setup).toEqual({ position: ["F100", "#222", "####"], mines: 3 });
  });

  test("a narrow row that starts with # is no heading", async () => {
    expect((await firstIn("2x2x1\n# 1\n# 1")).setup.position).toEqual(["#1", "#1"]);
  });

  test("the user may give the total", async () => {
    await expect(firstIn("1x\nxx")).rejects.toThrow(NeedsMineTotal);
    expect((await firstIn("1x\nxx", { mines: 1 })).setup).toEqual({ position: ["1#", "##"], mines: 1 });
    await expect(firstIn("2x2x1\n1H\nHH", { mines: 2 })).rejects.toThrow("has 1 mine, not 2");
  });

  test("one that no placement fits is refused", async () => {
    await expect(firstIn("2x2x2\n1H\nHH")).rejects.toThrow("position");
  });
});

test("a title is a title, whatever the board's size and however its rows are written", async () => {
  const titles = `9x9 board; 10 mines; Board 9x9, 10 mines; 9x9 Beginner; Time: 12.34; Daily 2026-12-25; # 2026-12-25;
    # 7; Level 1; Game 1 of 3; Field #2:; 1. Easy; Feb 2027; 3BV 100; Seed 1000000; Version 1.2.3; ## Today; *** Fine ***; **Easy**;
    Won in 0.98 s; Score: 100.00%; 2026-12-25 08:30 UTC; Puzzle 3 - hard`.split(/;\s+/);
  const styles = fc.record({ between: fc.constantFrom("", " ", ",", "\t"), hasNumbers: fc.boolean() });
  for (const title of titles) {
    const property = fc.asyncProperty(layoutsUpTo(30, 4, 3), styles, async (layout, { between, hasNumbers }) => {
      fc.pre(layout.join("").includes("*"));
      const rows = (hasNumbers ? countNeighbors(layout) : layout).map((row) => [...row].join(between));
      const mines = layout.join("").replaceAll(".", "").length;
      const top = title.replace("9x9", `${layout[0].length}x${layout.length}`).replace("10 mines", `${mines} mines`);
      expect(await layoutsIn([top, ...rows].join("\n"))).toEqual([layout]);
    });
    await fc.assert(property, { seed: 1, numRuns: 30 });
  }
});

test("the summary tells what was read, and each choice", async () => {
  expect((await firstIn("Mine field\n,a,b\n1,x,.\n2,.,.")).summary).toBe(
    'a text grid: 2×2, 1 mine, 0 moves, not started; line 1 read as a title; labels left out; "X" read as a mine',
  );
});

test.each([
  ["*.q.\n....", 'line 1: "q" is not a cell'],
  ["*1qq\n1100", 'line 1: "q" is not a cell'],
  ["*,NaN,0,0\n0,0,0,0", 'line 1: "NaN" is not one cell'],
  ["*,,\n,oops,*\n,,*", 'line 2: "oops" is not one cell'],
  ["..oo*.\n......", 'line 1: "o" is not a cell'],
  ["3 mines\n1 # #\n# # #\n# #", "the first has 3"],
  ["*... first row\n....", "the first has 12"],
  ["....\nlast row: *...", "line 2: the rows differ"],
  ["*.\n// a remark\n..", "line 2 may part two boards"],
  ["*.\n".repeat(401), "too high"],
  ["*..,...,..*", "one row a line"],
  ["*...\n..\n....", "line 2: the rows differ in length"],
  ["*,,\n,*\n,,*", "line 2: the rows differ in length"],
  ["*2.\n11.", 'line 1: "2" at b1 has 1 mine round it'],
  ["*,,\n1,1,", "a blank at b1 has 1 mine"],
  ["0 1 0\n0 0 1", "If 1 stands for a mine"],
  ["0,1\n0,0", "If 1 stands for a mine"],
  ["# .\n. .", 'whether "#" is a hidden cell or a mine'],
  ["*x.\n...", 'whether "X" is a mine'],
  ["BBM\nBBB", 'whether "B" is a mine'],
  ["*1#\n11#", '"#" belongs in a position'],
  ["02xx\n02xx", "does not give its mine total"],
  ["3 4\n*...\n....\n", "cut off"],
  ["2x2\n*..\n...", "does not match its size"],
  ["3 2 2\n*..\n...", "should have 2 mines, and has 1"],
  ["Beginner, 10 mines\n*..\n...", "should have 10 mines"],
  ["1 1\n.\n0 0\n*.", "more after the closing 0 0"],
  ["*.\n..\n\n..\n.*", "line 3 may part two boards"],
  ["*  \n\n  *", "line 2 may be a row of safe cells"],
  ["*1 \n11 ", "spaces may be safe cells"],
  ["|*|-|\n|-|-|\n|-|*|", "may be a Markdown rule"],
  ['[["*","."],[".",', "cut off before its closing ]"],
  ["1 1\n.\n".repeat(1001), "the limit is 1000"],
  [".".repeat(101), "each side must be 1 to 100"],
])("refusal %#: the message names the cause", async (text, cause) => {
  await expect(layoutsIn(text)).rejects.toThrow(cause);
});

test("in any mix of habits, a grid is the right board or a refusal, and seldom a refusal", async () => {
  const habits = fc.record({
    mine: fc.constantFrom("*", "*", "x", "M", "B", "💣"),
    safe: fc.constantFrom(".", "0", "_", "-", " "),
    hasNumbers: fc.boolean(),
    between: fc.constantFrom("", " ", ",", ";", "\t", " | "),
    header: fc.constantFrom("none", "none", "letters", "from 0", "from 1"),
    hasRowLabels: fc.boolean(),
    top: fc.constantFrom("", "", "size", "title"),
  });
  let refused = 0;
  const property = fc.asyncProperty(layoutsUpTo(9, 7, 2), habits, async (layout, habit) => {
    const { mine, safe, hasNumbers, between, header, hasRowLabels, top } = habit;
    // Blanks with a space between them are the same text as a board twice as wide.
    fc.pre(safe !== " " || between !== " " || hasNumbers);
    fc.pre(layout.join("").includes("*"));
    const cell = (face: string) => (face === "*" ? mine : hasNumbers && face !== "0" ? face : safe);
    const rows = countNeighbors(layout).map((row) => [...row].map(cell));
    const columns = rows[0].map((_, x) => ({ letters: "abcdefghi"[x], "from 0": x, "from 1": x + 1 })[header]);
    const line = (cells, label) => (hasRowLabels ? label + (between || " ") : "") + cells.join(between);
    const first = { size: [`${layout[0].length}x${layout.length}`], title: ["A fine board"] }[top] ?? [];
    const text = [
      ...first,
      ...(header === "none" ? [] : [line(columns, " ")]),
      ...rows.map((row, y) => line(row, y + 1)),
    ];
    const read = await layoutsIn(text.join("\n")).catch((error) => error);
    if (read instanceof Failure) refused++;
    else expect(read, text.join("\n")).toEqual([layout]);
  });
  await fc.assert(property, { seed: 1, numRuns: 600 });
  expect(refused).toBeLessThan(90);
});
