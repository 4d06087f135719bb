import { emitKeypressEvents } from "node:readline";
import { PassThrough } from "node:stream";
import { describe, expect, test } from "vitest";
import { colorsFor } from "../../src/cli/output.js";
import { type Controls, click, press } from "../../src/cli/play/controls.js";
import { cellUnder, frame } from "../../src/cli/play/frame.js";
import { separateClicks } from "../../src/cli/terminal/mouse.js";
import { wrap, wrapWords } from "../../src/cli/terminal/wrap.js";

const ROWS = ["#1##", "####", "####"];

/** Presses keys: a name in angle brackets, or else a character. */
function pressAll(keys: string) {
  let controls: Controls = { cursor: { x: 0, y: 0 }, typed: "" };
  const requests = [...keys.matchAll(/<(\^?)(\w+)>|./g)].flatMap(([sequence, ctrl, name]) => {
    const key = name ? { name, ctrl: ctrl === "^" } : { sequence, name: sequence === " " ? "space" : sequence };
    const reaction = press(controls, key, ROWS);
    controls = reaction.controls;
    return reaction.requests ?? [];
  });
  return { controls, requests };
}

describe("keys", () => {
  const play = (...moves: string[]) => ({ kind: "play", moves });
  const start = (options) => ({ kind: "start", options: { guess: true, grid: "square", wrap: false, ...options } });
  test.each([
    ["<down><right> ", [play("b2")]],
    ["<right><return>", [play("+b1")]],
    ["<up><left><tab>", [play("!a1")]],
    ["<end><pagedown>f<return>", [play("!d3")]],
    ["c3 flag a1?<return>", [play("c3", "flag a1"), { kind: "hint" }]],
    ["c3 %<return>", [play("c3"), { kind: "odds" }]],
    ["d9<backspace>2<return>", [play("d2")]],
    ["zz<escape>?", [{ kind: "hint" }]],
    ["undo<return><^z>", [{ kind: "undo" }, { kind: "undo" }]],
    ["q<return>", [{ kind: "quit" }]],
    ["redo<return><^y>restart<return>", [{ kind: "redo" }, { kind: "redo" }, { kind: "restart" }]],
    ["new<return><down><tab><return>", [start({ level: "intermediate", guess: false })]],
    ["n<return>4", [start({ level: "expert" })]],
    ["n<return><right>w3", [start({ level: "intermediate", grid: "hex", wrap: true })]],
    ["n<return><right>w2<left><left><return>", [start({ level: "beginner", grid: "knight", wrap: true })]],
    ["*e5 *<return>", [play("*"), play("e5", "*")]],
    [
      "<>go 12<return><escape>",
      [{ by: -1 }, { by: 1 }, { to: 12 }, { to: Infinity }].map((way) => ({ kind: "look", ...way })),
    ],
    ["n<return><escape> ", [play("a1")]],
  ])("%s", (keys, requests) => {
    expect(pressAll(keys).requests).toEqual(requests);
  });

  test("the cursor follows a typed cell that is on the board", () => {
    expect(pressAll("!c2").controls.cursor).toEqual({ x: 2, y: 1 });
    expect(pressAll("z2").controls.cursor).toEqual({ x: 0, y: 0 });
  });
});

describe("the frame", () => {
  function screenOf(width: number, height: number, cursor: { x: number; y: number }, message = "") {
    const text = `{ seed: 1 }"${"a1 ".repeat(99)}e5"`;
    const game = { name: "Game", setup: { start: 0, end: 11 }, moves: { start: 11, end: text.length } };
    const board = { status: "playing", minesLeft: 3, rows: Array(height).fill("#".repeat(width)) };
    const turn = { file: { text }, game, board, milliseconds: 41.6 };
    const scene = {
      path: "game.ts",
      version: "7.1.2",
      turn,
      controls: { cursor, typed: "" },
      message: { text: message },
    };
    const { lines } = frame(scene as never, { columns: 80, rows: 24 }, colorsFor({}, {}));
    expect(lines.length).toBeLessThanOrEqual(24);
    expect(Math.max(...lines.map((line) => line.length))).toBeLessThanOrEqual(80);
    return lines.join("\n");
  }

  test("shows an Expert board whole in 80×24, with the type and the time", () => {
    const screen = screenOf(30, 16, { x: 29, y: 15 });
    expect(screen.match(/#/g)).toHaveLength(480);
    expect(screen).toMatch(/ 16 .*\[#\]\n/);
    expect(screen).toMatch(/took 42 ms for\nMinesweeper<\{ seed: 1 \}, ….* e5">/);
  });

  test("a long message does not push rows of an Expert board off the screen", () => {
    expect(screenOf(30, 16, { x: 0, y: 0 }, "long ".repeat(45)).match(/#/g)).toHaveLength(480);
  });

  test("scrolls a larger board to the cursor, and keeps a message as text", () => {
    const screen = screenOf(100, 100, { x: 99, y: 99 }, `${"long ".repeat(30)}\x1b[2J`);
    expect(screen).toMatch(/at cv100 of 100×100/);
    expect(screen).toMatch(/\n100 .*\[#\]\n/);
    expect(screen).toContain("\\u001b[2J");
  });
});

describe("other grids", () => {
  function screenOf(shape, cursor) {
    const board = { status: "playing", minesLeft: 1, rows: ["#####", "#####", "#####", "###8#"] };
    const turn = { file: { text: "" }, game: { name: "G", setup: {} }, board, shape };
    const scene = { path: "", turn, controls: { cursor, typed: "" }, message: {} };
    return frame(scene, { columns: 80, rows: 24 }, colorsFor({}, {}));
  }

  test("a hex board is named and shifted, and a click follows the shift", () => {
    const shown = screenOf({ grid: "hex", wrap: false }, { x: 1, y: 1 });
    expect(shown.lines[0]).toContain("1 mine left, hex grid");
    expect(shown.lines.slice(3, 7)).toEqual(["  1  #>#># # #", "  2  >#[#]# # #", "  3  #>#># # #", "  4   # # # 8 #"]);
    expect(cellUnder(shown, { line: 6, column: shown.lines[6].indexOf("8") })).toEqual({ x: 3, y: 3 });
  });

  test("the cursor's neighbors are marked across a wrapped edge, and not on the plain grid", () => {
    const rowsOf = (shape) => screenOf(shape, { x: 0, y: 0 }).lines.slice(3, 7);
    expect(rowsOf({ grid: [".x.", "xox", ".x."], wrap: true })).toEqual([
      "  1 [#]# # #>#",
      "  2 ># # # # #",
      "  3  # # # # #",
      "  4 ># # # 8 #",
    ]);
    expect(rowsOf({ grid: "square", wrap: false }).join("")).not.toContain(">");
  });
});

describe("the mouse", () => {
  test("its reports are told from keys, in both forms, and only a press counts", () => {
    const [input, seen] = [new PassThrough(), []];
    const read = separateClicks(
      ({ sequence }) => seen.push(sequence),
      (pressed) => seen.push(pressed),
    );
    emitKeypressEvents(input);
    input.on("keypress", (_, key) => read(key));
    for (const piece of ["a\x1b[<0;1", "20;3M\x1b[<0;120;3m\x1b[<64;1;1M\x1b[<18;1;1Mb\x1b[M !#\x1b[M#!#c"]) {
      input.emit("data", Buffer.from(piece));
    }
    expect(seen).toEqual([
      "a",
      { button: "left", isModified: false, column: 119, line: 2 },
      { button: "right", isModified: true, column: 0, line: 0 },
      "b",
      { button: "left", isModified: false, column: 0, line: 2 },
      "c",
    ]);
  });

  test.each([
    ["left", false, 0, "a1"],
    ["left", false, 1, "+b1"],
    ["left", true, 0, "!a1"],
    ["right", false, 0, "!a1"],
    ["middle", false, 0, "+a1"],
  ])("%s, modified: %s, on column %d plays %s", (button, isModified, x, move) => {
    const { requests } = click({ cursor: { x: 3, y: 2 }, typed: "" }, { button, isModified }, { x, y: 0 }, ROWS);
    expect(requests).toEqual([{ kind: "play", moves: [move] }]);
  });

  test.each([9, 30, 100])("a click finds the cell drawn under it on a board %d wide, which then stays put", (side) => {
    const rows = Array(side).fill("#".repeat(side));
    const cell = { x: side - 3, y: side - 2 };
    rows[cell.y] = `${"#".repeat(cell.x)}8##`;
    const turn = { file: { text: "" }, game: { name: "G", setup: {} }, board: { status: "playing", rows } };
    const draw = (cursor, scroll?) =>
      frame(
        { path: "", turn, controls: { cursor, typed: "" }, message: {}, scroll },
        { columns: 80, rows: 24 },
        colorsFor({}, {}),
      );
    const shown = draw({ x: side - 1, y: side - 1 });
    const line = shown.lines.findIndex((each) => each.includes("# 8"));
    expect(cellUnder(shown, { line, column: shown.lines[line].lastIndexOf("8") })).toEqual(cell);
    expect([cellUnder(shown, { line, column: 2 }), cellUnder(shown, { line: 0, column: 9 })]).toEqual([
      undefined,
      undefined,
    ]);
    expect(draw(shown.window, shown.window).window).toEqual(shown.window);
  });
});

test("words are wrapped by their width on the screen", () => {
  expect(wrap(" one two  three elephants", 7)).toEqual(["one two", "three", "elephan", "ts"]);
  expect(wrapWords(["\x1b[36ma b\x1b[39m", "c", "d"], 5)).toEqual(["\x1b[36ma b\x1b[39m c", "d"]);
});
