import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { convert } from "../../src/cli/import/index.js";
import { Failure } from "../../src/compiler/index.js";
import { importGames } from "../../src/formats/formats.js";
import { toKata, toMbf, toRawvf, toTatham } from "./exporters.js";

const LAYOUT = ["*...", "....", "..**"];
const read = (content: string | Buffer) => importGames(Buffer.from(content));
const layoutsIn = (content: string | Buffer) => read(content).map(({ layout }) => layout);

const layouts = fc.tuple(fc.integer({ min: 1, max: 30 }), fc.integer({ min: 1, max: 20 })).chain(([width, height]) => {
  const row = fc.string({ unit: fc.constantFrom(".", ".", "*"), minLength: width, maxLength: width });
  return fc.array(row, { minLength: height, maxLength: height });
});

const TEXT_FORMATS = {
  RAWVF: (layout: string[]) => toRawvf(layout),
  "plain Tatham": (layout: string[]) => toTatham(layout, "u"),
  "masked Tatham": (layout: string[]) => toTatham(layout, "m"),
  kata: (layout: string[]) => toKata(layout),
  grid: (layout: string[]) => layout.join("\n"),
};
const FORMATS = { ...TEXT_FORMATS, MBF: toMbf };

describe.each(Object.entries(FORMATS))("%s", (_, write) => {
  test("export then import is the same board", () => {
    const same = (layout: string[]) => void expect(layoutsIn(write(layout))).toEqual([layout]);
    fc.assert(fc.property(layouts, same), { seed: 1, numRuns: 60 });
  });

  test("a damaged file is imported or refused, and never crashes", () => {
    const damage = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 4 });
    const survives = fc.property(layouts, damage, fc.nat(), (layout, changes, end) => {
      const bytes = Buffer.from(write(layout));
      for (const [at, byte] of changes) bytes[at % bytes.length] = byte;
      expectNoCrash(bytes.subarray(0, end % (bytes.length * 2)));
    });
    fc.assert(survives, { seed: 2, numRuns: 100 });
  });
});

function expectNoCrash(bytes: Uint8Array) {
  try {
    expect(convert(Buffer.from(bytes))).toMatch(/^import type/);
  } catch (error) {
    expect(error).toBeInstanceOf(Failure);
  }
}

test("arbitrary bytes never crash an importer", () => {
  fc.assert(fc.property(fc.uint8Array({ maxLength: 200, size: "max" }), expectNoCrash), { seed: 3, numRuns: 1000 });
});

describe.each(Object.entries(TEXT_FORMATS))("%s as people save it", (_, write) => {
  const text = write(LAYOUT);
  test.each(
    Object.entries({
      "BOM and CRLF": `\uFEFF${text.replaceAll("\n", "\r\n")}`,
      "CR alone": text.replaceAll("\n", "\r"),
      "UTF-16": Buffer.from(`\uFEFF${text}`, "utf16le"),
      "UTF-16, big-endian, no BOM": Buffer.from(text, "utf16le").swap16(),
      "blank lines": `\n\n${text.replaceAll("\n", "\n\n")}\n \n`,
      "trailing spaces": text.replaceAll("\n", " \t\n"),
      "a title in Latin-1": Buffer.from(`Partie préférée 3\n${text}`, "latin1"),
    }),
  )("%s", (_, content) => {
    expect(layoutsIn(content)).toEqual([LAYOUT]);
  });
});

describe("grids", () => {
  test.each([
    "B___\n____\n__mx",
    "* . . .\n. . . .\n. . * *",
    "*   \n    \n  **",
    "*,0,0,0\n0,0,0,0\n0,0,*,*",
    "*100\n1222\n01**",
    "💣⬜⬜⬜\n⬜⬜⬜⬜\n⬜⬜💣💣",
    '[\n  "*...",\n  "....",\n  "..**"\n]',
  ])("%j", (text) => {
    expect(layoutsIn(text)).toEqual([LAYOUT]);
  });

  test("size lines or titles part several grids", () => {
    expect(layoutsIn(toKata(LAYOUT, ["*."]))).toEqual([LAYOUT, ["*."]]);
    expect(layoutsIn("Field #1:\n*1\n\nField #2:\n1\n*\n")).toEqual([["*."], [".", "*"]]);
    expect(convert(Buffer.from(toKata(LAYOUT, ["*."]))).match(/type Game\w*/g)).toEqual(["type Game1", "type Game2"]);
  });
});

test("a Tatham ID brings its first click, also from a link", () => {
  expect(read("4x3n3:3,0,803")).toEqual([{ layout: LAYOUT, moves: ["d1"] }]);
  expect(read("https://example.com/mines.html#4x3:3%2C0%2Cu803")).toEqual([{ layout: LAYOUT, moves: ["d1"] }]);
});

describe("a replay's mouse", () => {
  const at = (codes: string, place = "(20 4)") => codes.split(" ").map((code) => `0.1 ${code} ${place}`);
  test.each([
    ["lc mv lr", "b1"],
    ["rc rr", "!b1"],
    ["mc mr", "+b1"],
    ["sc lr", "+b1"],
    ["lc rc rr lr", "+b1"],
    ["lc rc lr rr", "+b1"],
    ["rc lc rr lr lc lr", "!b1 +b1 b1"],
  ])("%s is %s", (codes, moves) => {
    expect(read(toRawvf(LAYOUT, at(codes)))[0].moves.join(" ")).toBe(moves);
  });

  test("the pixels decide the cell, and a release off the board does nothing", () => {
    const events = ["-0.5 lr 1 1 (63 16)", "start", "0.1 lr 1 1 (5 -1)", "0.2 lr (64 0)", "number1 2 2"];
    expect(read(toRawvf(LAYOUT, events))[0].moves).toEqual(["d2"]);
    expect(read(toRawvf(LAYOUT, at("lr", "(63 16)"), ["SquareSize: 32"]))[0].moves).toEqual(["b1"]);
  });

  test("a question mark is no flag", () => {
    expect(read(toRawvf(LAYOUT, at("rc rr rc rr rc rr"), ["Marks: On"]))[0].moves).toEqual(["!b1", "!b1"]);
  });

  test("clicks after the end are left out", () => {
    expect(convert(Buffer.from(toRawvf(LAYOUT, [...at("lr", "(0 0)"), ...at("lr")])))).toContain('  "a1"\n');
  });
});

test.each(
  [
    ["", "is empty"],
    ["Dear diary, nothing happened.", "unknown format"],
    [Buffer.from("89504e470d0a1a0a0000000d49484452", "hex"), "unknown format"],
    [toMbf(LAYOUT).subarray(0, 7), "cut off: 3 mines take 10 bytes, and it has 7"],
    [Buffer.from([2, 2, 0, 1, 5, 0]), "f1 is off the 2×2 board"],
    [Buffer.from([2, 2, 0, 2, 1, 1, 1, 1]), "b2 is listed twice"],
    [Buffer.from([200, 2, 0, 0]), "each side must be 1 to 100"],
    ["9x9n10#12345", "holds a seed"],
    ["9x9:r10,u,abcdef", "holds a seed"],
    ["4x3:0,1,m8z", '"z" where a hex digit'],
    ["4x3:80", "cut off"],
    ["4x3n4:803", "says 4 mines, and holds 3"],
    ["4x3:0,0,803", "first click 0,0 is a mine"],
    ["*.q.\n....", 'line 1: "q" is not a cell'],
    ["*...\n..\n....", "line 2: the rows differ in length"],
    ["*,NaN,0,0\n0,0,0,0", 'line 1: "N" is not a cell'],
    ["*,0.0\n0.0,*", '"0.0" is not one cell'],
    ['["*.", ".."]', "one row a line"],
    ["0 1 0\n0 0 1", "If 1 stands for a mine"],
    ["3 4\n*...\n....\n", "cut off"],
    ["1 1\n.\n".repeat(1001), "the limit is 1000"],
    [toRawvf(LAYOUT).slice(0, 40), "cut off"],
    [toRawvf(LAYOUT).replace(/00\*\*[\s\S]*/, ""), "2 of 3 rows"],
    [toRawvf(LAYOUT, ["0.1 lr 2 1 (2"]), "line 10: the event"],
    [toRawvf(LAYOUT, ["0.1 lr (20 4)"], ["Time: 30.5"]), "its events stop at 0.1 s"],
    [toRawvf(LAYOUT, ["0.1 lr (20 4)"], ["Status: won"]), "leave the game unfinished"],
  ].map(([content, cause]) => ({ content, cause })),
)("refused: $cause", ({ content, cause }) => {
  expect(() => convert(Buffer.from(content))).toThrow(cause as string);
});
