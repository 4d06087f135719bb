// The formats that hold a board and no mouse, and what all formats share.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Failure, importFile, importGames, isInlineSource } from "../../src/formats/index.js";
import { standaloneText } from "../../src/formats/standalone.js";
import { firstIn, LAYOUT, layoutsIn, layoutsUpTo } from "./support.js";
import { clicks, rawEvents, toAvf, toEvf, toKata, toMbf, toRawvf, toRmv, toTatham } from "./writers.js";

const SPOILERS = ["bomb one zero zero", "one two two two", "zero one bomb bomb"]
  .map((row) => row.replace(/(\w+) ?/g, "||:$1:||"))
  .join("\n");
const TEXTS = {
  RAWVF: toRawvf(LAYOUT, rawEvents(clicks("lc lr", 3, 0))),
  Tatham: toTatham(LAYOUT, "m", "3,0,"),
  PTTACG: "b=43&m=g0o",
  "MBF in hex": "04 03 00 03 00 00 02 02 03 02",
  Discord: SPOILERS,
  kata: toKata(LAYOUT),
  sheet: ",a,b,c,d\n1,*,1,,\n2,1,2,2,2\n3,,1,*,*",
  JSON: JSON.stringify(LAYOUT),
  grid: LAYOUT.join("\n"),
};

test.each([
  ["MBF", toMbf],
  ["MBF in hex", (layout) => toMbf(layout).toString("hex")],
  ["plain Tatham", (layout) => toTatham(layout, "u")],
  ["masked Tatham", (layout) => toTatham(layout, "m")],
  ["kata", (layout) => toKata(layout)],
])("%s gives its board", async (_, write) => {
  const same = async (layout) => void expect(await layoutsIn(write(layout))).toEqual([layout]);
  await fc.assert(fc.asyncProperty(layoutsUpTo(30, 20), same), { seed: 1, numRuns: 40 });
});

describe.each(Object.entries(TEXTS))("%s as people save it", (_, text) => {
  test.each(
    Object.entries({
      "BOM and CRLF": `\uFEFF${text.replaceAll("\n", "\r\n")}`,
      "CR alone": text.replaceAll("\n", "\r"),
      "UTF-16": Buffer.from(`\uFEFF${text}`, "utf16le"),
      "UTF-16, big-endian, no BOM": Buffer.from(text, "utf16le").swap16(),
      "blank lines": `\n\n${text.replaceAll("\n", "\n\n")}\n \n`,
      "trailing spaces": text.replaceAll("\n", " \t\n"),
      "a title in Latin-1": Buffer.from(`Partie préférée 3\n${text}`, "latin1"),
      "a code fence": `\`\`\`\n${text}\n\`\`\`\n`,
    }),
  )("%s", async (_, content) => {
    expect(await layoutsIn(content)).toEqual([LAYOUT]);
  });
});

test.each([
  ["4x3n3:3,0,803", ["d1"]],
  ["https://example.com/mines.html#4x3:3%2C0%2Cu803", ["d1"]],
  ['Game ID: "4X3:3, 0, u803"', ["d1"]],
  ["4x3n3aX1Y1:u803", ["b2"]],
  ["4x3X1Y1q:3,0,u803", ["d1"]],
  ["4x3n9:803", []],
  ["https://example.com/zini/?m=G0O&lang=en&b=0403#top", []],
  ["0x04, 0x03, 0x00, 0x03,\n0x00, 0x00, 0x02, 0x02, 0x03, 0x02", []],
])("%j is the board, with the moves %j", async (text, moves) => {
  expect(await firstIn(text)).toMatchObject({ setup: { layout: LAYOUT }, moves });
  expect(isInlineSource(text)).toBe(true);
});

test("sizes in short", async () => {
  for (const id of ["2:8", "2n1:1,1,u8", "2X1Y1:u8"]) expect(await layoutsIn(id)).toEqual([["*.", ".."]]);
  expect(await layoutsIn("b=110&m=g1")).toEqual([[..."*........*"]]);
  expect((await layoutsIn(`b=1&m=${"0".repeat(17)}`))[0]).toEqual(Array(9).fill("........."));
});

test.each(["4x3p17.5:3,0,u803", "4x3n3t0:3,0,u803", "4x3n3+2:3,0,u803", "4x3n3%2B2:3,0,u803", "4x3n3:3,0,u803+2"])(
  "orders to Tatham's generator do not change the board: %s",
  async (id) => {
    expect(await firstIn(id)).toMatchObject({ setup: { layout: LAYOUT }, moves: ["d1"] });
  },
);

test("the clicks of a PTTACG link are said to be left out", async () => {
  expect((await firstIn("https://example.com/?b=43&m=g0o&c=AbC")).summary).toMatch(/0 moves.*clicks \(c=\) left out/);
});

describe("Metasweeper's board", () => {
  const head = "# MINESWEEPER-BOARD v0.1\ncomment: 9x9 was too hard\n\nrows: 3\ncolumns: 4\nmines: 3\n\n";
  const real = "[real]\n*100\n1222\n01**\n\n";

  test.each([
    [real, { layout: LAYOUT }],
    [`${real}[view]\nF100\n?222\nUUUU`, { layout: LAYOUT, position: ["F100", "#222", "####"] }],
    [`[view]\n🚩1️⃣0️⃣0️⃣\n❓2️⃣2️⃣2️⃣\n⬜⬜⬜⬜\n${real}`, { layout: LAYOUT, position: ["F100", "#222", "####"] }],
    [`${real}[view]\nF100\n#222\nUUX@`, { layout: LAYOUT, position: ["F100", "W222", "##X*"] }],
    ["[view]\nF100\n#222\nUUX@", { position: ["F100", "F222", "####"], mines: 3 }],
  ])("%j is one game", async (sections, setup) => {
    expect((await importGames(head + sections)).map((game) => game.setup)).toEqual([setup]);
  });

  test("a file may hold several", async () => {
    expect(await layoutsIn((head + real).repeat(2))).toEqual([LAYOUT, LAYOUT]);
  });

  test.each([
    [`${real}[view]\nF200\nUUUU\nUUUU`, "b1"],
    [`${real}[view]\nF100\nUUUU`, "cut off"],
    [`${real}[view]\nF100\nUUUU\nUUUZ`, 'line 16: "Z" is not a cell'],
    ["[real]\n*100\n1100\n0000", "should have 3 mines"],
  ])("%j is refused: %s", async (sections, cause) => {
    await expect(importGames(head + sections)).rejects.toThrow(cause);
  });
});

test("a file may hold one board a line", async () => {
  for (const text of ["2x1:8\n2x1:4", "b=21&m=g\nb=21&m=8", "02 01 00 01 00 00\n02 01 00 01 01 00"]) {
    expect(await layoutsIn(text)).toEqual([["*."], [".*"]]);
  }
});

test("a file's name is no board", () => {
  expect(["board.txt", "9x9.txt", "2024", "c:\\9x9\\a.mbf", "face"].filter(isInlineSource)).toEqual([]);
});

describe("Discord", () => {
  test.each([
    "||💥|| ||1️⃣|| ||⬜|| ||⬜||\n||1️⃣|| ||2️⃣|| ||2️⃣|| ||2️⃣||\n||⬜|| ||1️⃣|| ||💥|| ||💥||",
    SPOILERS.replaceAll(":zero:", " "),
    SPOILERS.replaceAll(":zero:", ":blue_square:").replaceAll(":bomb:", "<:kaboom:123>"),
    `Here is a board of 4x3 with 3 mines:\n${SPOILERS}\nGood luck!`,
  ])("%j", async (text) => {
    expect((await firstIn(text)).setup).toEqual({ layout: LAYOUT });
  });

  test("a cell with no spoiler starts open", async () => {
    expect((await firstIn(SPOILERS.replace("||:one:||", ":one:"))).setup.position).toEqual(["#1##", "####", "####"]);
  });
});

test.each(
  [
    ["", "is empty"],
    ["Dear diary, nothing happened...", "unknown format"],
    [Buffer.from("89504e470d0a1a0a0000000d49484452", "hex"), "unknown format"],
    [toMbf(LAYOUT).subarray(0, 7), "cut off: 3 mines take 10 bytes, and it has 7"],
    ["04 03 00 03 00 00 02 0", "cut off: 3 mines take 10 bytes, and it has 7"],
    [Buffer.from([2, 2, 0, 1, 5, 0]), "f1 is off the 2×2 board"],
    [Buffer.from([2, 2, 0, 2, 1, 1, 1, 1]), "b2 is listed twice"],
    [Buffer.from([200, 2, 0, 0]), "each side must be 1 to 100"],
    ["9x9n10#12345", "holds a seed"],
    ["9n10#12345", "holds a seed"],
    ["9x9:r10,u,abcdef", "holds a seed"],
    ["4x3n3t2:3,0,u803", "another grid"],
    ["4x3:0,1,m8z", '"z" where a hex digit'],
    ["4x3:80", "cut off"],
    ["4x3:0,0,803", "first click 0,0 is a mine"],
    [`9x9n10:m${"0".repeat(21)}`, "scrambled"],
    ["b=43&m=g0", "cut off"],
    ["b=43", "cut off"],
    ["b=43&m=g0z", '"z" where a base-32 digit'],
    ["b=43&m=g0p", "past its last cell"],
    ["b=4&m=g", "the levels are 1, 2 and 3"],
    [SPOILERS.slice(0, -10), "cut off"],
    [SPOILERS.slice(0, -4), "line 3"],
    [SPOILERS.replace("two", "six"), '"6" at b2 has 2 mines'],
    [`4 mines\n${SPOILERS}`, "should have 4 mines"],
    ["\x11Minesweeper Clone\x092004-2007", "MVF replay"],
    [Buffer.concat([Buffer.from([8, 8, 0, 10]), Buffer.alloc(300, 8)]), "MVF replay"],
    ["SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nVERSION :1:1\n", "Tatham save file"],
    ["https://minesweeper.online/game/123456\n", "minesweeper.online link"],
    ["PK\x03\x04", "Save the sheet as CSV"],
    ['import type { Minesweeper } from "typesweeper";', "game file already"],
    [standaloneText('import type { Bit } from "typesweeper";', "\ntype $Bit = 0;"), "game file already"],
    ["Game: playing, 1 mine left, hex grid\n     a b\n  1  1 #\n  2   # #", "another grid"],
    ["https://example.com/#game=AAAA", "link is damaged"],
  ].map(([content, cause]) => ({ content, cause })),
)("refused: $cause", async ({ content, cause }) => {
  await expect(importFile(content)).rejects.toThrow(cause);
});

describe("fuzzing: any bytes are imported or refused, and never crash a reader", () => {
  async function survives(bytes: Uint8Array) {
    const result = await importFile(bytes).catch((error) => error);
    if (result instanceof Error) expect(result).toBeInstanceOf(Failure);
    expect(result.message ?? result.games[0].summary).not.toMatch(/undefined|NaN|Infinity/);
  }
  const events = [...clicks("lc lr", 1, 0), ...clicks("rc rr", 0, 0), ...clicks("mc mr", 1, 0)];
  const samples = {
    ...TEXTS,
    position: "4x3x3\nF100\nH222\nHHHH",
    MBF: toMbf(LAYOUT),
    AVF: toAvf(LAYOUT, events),
    "RMV 1": toRmv(LAYOUT, events, { version: 1 }),
    "RMV 2": toRmv(LAYOUT, events, { flags: [[3, 2]] }),
    "EVF 3": toEvf(LAYOUT, events, { version: 3 }),
    "EVF 4": toEvf(LAYOUT, events),
  };

  test.each(Object.entries(samples))("%s with bytes changed, added, dropped or cut off", async (_, sample) => {
    const byte = fc.oneof(fc.nat(255), fc.constantFrom(...Buffer.from('\0\n\t ,|"[]-*x#01')));
    const changes = fc.array(fc.tuple(fc.nat(999), fc.nat(1), fc.array(byte, { maxLength: 1 })), { maxLength: 5 });
    const property = fc.asyncProperty(changes, fc.nat(999), (edits, end) => {
      const bytes = [...Buffer.from(sample)];
      for (const [at, dropped, added] of edits) bytes.splice(at % bytes.length, dropped, ...added);
      return survives(Uint8Array.from(bytes.slice(0, end % (bytes.length * 3))));
    });
    await fc.assert(property, { seed: 2, numRuns: 200 });
  });

  test("bytes at random", async () => {
    await fc.assert(fc.asyncProperty(fc.uint8Array({ maxLength: 200, size: "max" }), survives), {
      seed: 3,
      numRuns: 500,
    });
  });
});
