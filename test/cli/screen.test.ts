import { describe, expect, test } from "vitest";
import { colorsFor } from "../../src/cli/output.js";
import { type Controls, press } from "../../src/cli/play/controls.js";
import { frame } from "../../src/cli/play/frame.js";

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
  test.each([
    ["<down><right> ", [play("b2")]],
    ["<right><return>", [play("+b1")]],
    ["<up><left><tab>", [play("!a1")]],
    ["<end><pagedown>f<return>", [play("!d3")]],
    ["c3 flag a1?<return>", [play("c3", "flag a1"), { kind: "hint" }]],
    ["d9<backspace>2<return>", [play("d2")]],
    ["zz<escape>?", [{ kind: "hint" }]],
    ["undo<return><^z>", [{ kind: "undo" }, { kind: "undo" }]],
    ["q<return>", [{ kind: "quit" }]],
    ["n<return><^c>", [{ kind: "quit" }]],
    ["new<return><down><tab><return>", [{ kind: "start", level: "intermediate", noGuess: true }]],
    ["n<return>4", [{ kind: "start", level: "expert", noGuess: false }]],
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
    const turn = { text, game, board, milliseconds: 41.6 };
    const scene = {
      path: "game.ts",
      version: "7.1.2",
      turn,
      controls: { cursor, typed: "" },
      message: { text: message },
    };
    const lines = frame(scene as never, { columns: 80, rows: 24 }, colorsFor({}, {}));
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
