import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { importGames } from "../../src/formats/index.js";
import { firstIn, LAYOUT, layoutsIn, layoutsUpTo } from "./support.js";
import { clicks, rawEvents, toAvf, toEvf, toRawvf, toRmv } from "./writers.js";

const movesIn = async (content) => (await firstIn(content)).moves.join(" ");
const raw = (events, header = []) => toRawvf(LAYOUT, rawEvents(events), header);
const reveal = (x: number, y: number) => clicks("lc lr", x, y);
/** The board's 3BV is 2. */
const WIN = [...reveal(3, 0), ...reveal(0, 2)];

const WRITERS = {
  RAWVF: (layout, events, { threeBV = 0 } = {}) => toRawvf(layout, rawEvents(events), [`BBBV: ${threeBV}`]),
  AVF: toAvf,
  "RMV 1": (layout, events, options) => toRmv(layout, events, { ...options, version: 1 }),
  "RMV 2": toRmv,
  ...Object.fromEntries(
    [1, 2, 3, 4].map((version) => [
      `EVF ${version}`,
      (layout, events, options) => toEvf(layout, events, { ...options, version }),
    ]),
  ),
  "a converted EVF 4": (layout, events, options) => toEvf(layout, events, { ...options, converted: true }),
};

describe.each(Object.entries(WRITERS))("%s", (name, write) => {
  test("gives its board", async () => {
    const same = async (layout) => void expect(await layoutsIn(write(layout, clicks("rc rr", 0, 0)))).toEqual([layout]);
    await fc.assert(fc.asyncProperty(layoutsUpTo(40, 20), same), { seed: 1, numRuns: 25 });
  });

  test("gives its moves, up to the end of the game", async () => {
    const events = [
      ...reveal(1, 0),
      ...reveal(1, -1),
      ...clicks("rc rr", 0, 0),
      ...clicks("lc rc rr lr", 1, 0),
      ...reveal(0, 2),
      ...reveal(0, 0),
    ];
    const game = await firstIn(write(LAYOUT, events, { threeBV: 2 }));
    expect(game.moves).toEqual(["b1", "!a1", "+b1", "a3"]);
    expect(game.summary).toMatch(/ replay: 4×3, 3 mines, 4 moves, won$/);
  });

  test("is held against its 3BV", async () => {
    await expect(layoutsIn(write(LAYOUT, WIN, { threeBV: 3 }))).rejects.toThrow("its 3BV is 3, and its board's is 2");
  });

  if (name === "RAWVF") return;
  test("cut anywhere, it is refused or whole", async () => {
    const bytes = write(LAYOUT, WIN);
    for (let end = 20; end < bytes.length; end++) {
      const read = await movesIn(bytes.subarray(0, end)).catch((error) => error.message);
      expect(read).toMatch(/^d1 a3$|cut off/);
    }
  });
});

describe("the mouse", () => {
  test.each([
    ["lc mv lr", "b1"],
    ["rc rr", "!b1"],
    ["mc mr", "+b1"],
    ["sc lr", "+b1"],
    ["lc rc rr lr", "+b1"],
    ["lc rc lr rr", "+b1"],
    ["lc rc lr lc lr rr", "+b1 +b1"],
    ["rc lc rr lr lc lr", "!b1 +b1 b1"],
    ["lr rr mr", ""],
    ["lc lr lr", "b1"],
    ["mc lc rc mr lr rr", "+b1"],
    ["lc mc mr lr", "+b1"],
  ])("%s is %j", async (codes, moves) => {
    expect(await movesIn(raw(clicks(codes, 1, 0)))).toBe(moves);
  });

  test("the pixels decide the cell, and a release off the board does nothing", async () => {
    const click = (place: string) => [`-0.5 lc ${place}`, `0,1 lr ${place}`];
    const events = ["start", ...["1 1 (63 16)", "1 1 (5 -1)", "(64 0)"].flatMap(click), "number1 2 2"];
    expect(await movesIn(toRawvf(LAYOUT, events))).toBe("d2");
    expect(await movesIn(toRawvf(LAYOUT, click("(63 16)"), ["SquareSize: 32"]))).toBe("b1");
  });

  test("a question mark is no flag", async () => {
    const thrice = clicks("rc rr rc rr rc rr", 1, 0);
    const files = [
      raw(thrice, ["Marks: On"]),
      raw(thrice, ["QuestionMarks: on"]),
      raw([...clicks("mt", 0, 0), ...thrice]),
      toAvf(LAYOUT, thrice, { marks: true }),
      toRmv(LAYOUT, thrice, { marks: 1 }),
    ];
    for (const file of files) expect(await movesIn(file)).toBe("!b1 !b1");
    expect(await movesIn(raw(thrice))).toBe("!b1 !b1 !b1");
  });

  test("with SuperClick, a left click on an open cell chords", async () => {
    const events = [...reveal(1, 0), ...reveal(1, 0)];
    expect([await movesIn(raw(events, ["SuperClick: On"])), await movesIn(raw(events))]).toEqual(["b1 +b1", "b1 b1"]);
  });

  test("an RMV starts with its flags, and with a release", async () => {
    expect(await movesIn(toRmv(LAYOUT, clicks("lr", 1, 0), { flags: [[3, 2]] }))).toBe("!d3 b1");
  });

  test("an EVF may not say which button went down, or which way it went", async () => {
    expect(await movesIn(toEvf(LAYOUT, clicks("pf r r l l lc cc rr lr m m", 1, 0)))).toBe("!b1 !b1 b1 +b1 +b1");
  });
});

test("a RAWVF file may hold several boards, under one header or each under its own", async () => {
  const other = ["...*", "....", "**.."];
  const marathon = `${raw(WIN, ["Status: lost"])}${toRawvf(other, rawEvents(reveal(3, 0))).replace(/^[\s\S]*Board/, "Board")}`;
  expect((await importGames(marathon)).map(({ moves }) => moves)).toEqual([["d1", "a3"], ["d1"]]);
  expect(await layoutsIn(raw(WIN, ["Status: won"]) + toRawvf(["*."]))).toEqual([LAYOUT, ["*."]]);
});

test("an AVF of a standard level does not give its size", async () => {
  const beginner = ["********", "**......", ...Array(6).fill("........")];
  expect(await layoutsIn(toAvf(beginner, []))).toEqual([beginner]);
});

test.each(
  [
    [toRawvf(LAYOUT).slice(0, 40), "cut off"],
    [toRawvf(LAYOUT).replace(/00\*\*[\s\S]*/, ""), "2 of 3 rows"],
    [toRawvf(LAYOUT).replace("Height: 3", "Height: 2"), "more rows than its Height"],
    [toRawvf(LAYOUT).replace("Mines: 3", "Mines: 4"), "says 4 mines"],
    [raw(WIN) + toRawvf(LAYOUT).slice(0, 40), 'cut off before its "Board:"'],
    [toRawvf(LAYOUT, ["0.1 lr 2 1 (2"]), "line 10: the event"],
    [toRawvf(LAYOUT, ["0.1 lx (2 2)"]), "not a mouse event"],
    [raw(reveal(1, 0), ["Time: 30.5"]), "its events stop at 0.1 s"],
    [raw(reveal(1, 0), ["Status: won"]), "leave the game unfinished"],
    [raw(reveal(0, 0), ["Status: Won"]), 'its Status is "won", but its moves leave the game lost'],
    [raw(WIN, ["Status: loss"]), "leave the game won"],
    [`${raw(reveal(0, 0))}0.1 won`, 'line 12 says "0.1 won"'],
    [raw(WIN, ["SuperFlag: On"]), "SuperFlag"],
    [toRmv(LAYOUT, WIN, { ending: 15 }), "it records a loss"],
    [toRmv(LAYOUT, reveal(1, 0), { drawn: [[18, 3, 0]] }), "it shows 0 at d1"],
    [toRmv(LAYOUT, WIN, { ending: 99 }), "unknown event, 99"],
    [toRmv(LAYOUT, WIN, { version: 3 }), "of version 3"],
    [toEvf(LAYOUT, reveal(0, 0), { won: true }), "it records a win"],
    [toEvf(LAYOUT, WIN, { mode: 11 }), "recursive mode"],
  ].map(([content, cause]) => ({ content, cause })),
)("refused: $cause", async ({ content, cause }) => {
  await expect(layoutsIn(content)).rejects.toThrow(cause);
});
