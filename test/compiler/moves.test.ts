import ts from "typescript-5.9";
import { describe, expect, test } from "vitest";
import { findGames } from "../../src/compiler/games.js";
import { addMoves, applyEdit, removeLastMove, splitMoves } from "../../src/compiler/moves.js";
import { outlineOf } from "../../src/compiler/outline.js";

const gamesOf = (text: string) =>
  findGames(outlineOf(ts.createSourceFile("a.ts", text, ts.ScriptTarget.Latest, true) as never, ts.SyntaxKind));
const file = (rest: string) => `type G = Minesweeper<S${rest}>; // end`;

function added(rest: string, moves = ["b2"], spread = false) {
  const text = file(rest);
  return applyEdit(text, addMoves(text, gamesOf(text)[0], moves, spread));
}

function undone(rest: string) {
  const text = file(rest);
  const edit = removeLastMove(text, gamesOf(text)[0]);
  return edit && applyEdit(text, edit);
}

test("a game is found however Minesweeper is imported", () => {
  const text = `import type { Minesweeper as M } from "typesweeper";
    type A = M<S>; export type B = T.Minesweeper<S, "">; type C = import("typesweeper").Minesweeper<S>;
    type Generic<S> = M<S>; type Other = Rows<A>; // type D = M<S>`;
  expect(gamesOf(text).map(({ name }) => name)).toEqual(["A", "B", "C"]);
});

test("moves are split with their marks and verbs", () => {
  expect(splitMoves("E5,flag a1; ! b2 +c3 f f5 c1 ?")).toEqual(["E5", "flag a1", "! b2", "+c3", "f f5", "c1"]);
});

describe("adding a move, and taking it back", () => {
  const long = "a1 ".repeat(40).trim();
  test.each([
    [', ""', ', "b2"'],
    [", 'a1' /* mine */", ", 'a1 b2' /* mine */"],
    [', "a1 ?"', ', "a1 b2 ?"'],
    [', "a1?"', ', "a1 b2?"'],
    [String.raw`, "a1\nflag\tc3\n"`, String.raw`, "a1\nflag\tc3 b2\n"`],
    [", `\r\n  a1\r\n`", ", `\r\n  a1 b2\r\n`"],
    [', ["a1", /* why */ "c3",]', ', ["a1", /* why */ "c3 b2",]'],
    [", [Opening]", ', [Opening, "b2"]'],
    [`, \`\r\n\t${long}\``, `, \`\r\n\t${long}\r\n\tb2\``],
    [`, [\n    "${long}",\n]`, `, [\n    "${long}",\n    "b2",\n]`],
  ])("%j", (before, after) => {
    expect(added(before)).toBe(file(after));
    expect(undone(after)).toBe(file(before));
  });
});

test("a move is added where there is no string to hold it", () => {
  expect(added("")).toBe(file(', "b2"'));
  expect(added(", []")).toBe(file(', ["b2"]'));
  expect(added(', "?"')).toBe(file(', "b2 ?"'));
  expect(added(", Opening")).toBe(file(', [Opening, "b2"]'));
  expect(added(", Opening", ["b2"], true)).toBe(file(', [...Opening, "b2"]'));
});

test("undo takes a verb with its cell, keeps comments, and stops at moves written elsewhere", () => {
  expect(undone(', "a1, flag b2"')).toBe(file(', "a1"'));
  expect(undone(', ["a1", /* why */ "b2"]')).toBe(file(', ["a1", /* why */ ""]'));
  expect(undone(', ["a1 b2", "?"]')).toBe(file(', ["a1", "?"]'));
  for (const rest of ["", ', ""', ", Opening", ', ["a1", Opening]']) expect(undone(rest)).toBeUndefined();
});

test.each(['"', "'", "`"])("a move stays text between %s quotes", (quote) => {
  const move = `"'\`>;\${x}\\\n`;
  const [game] = gamesOf(added(`, ${quote}${quote}`, [move]));
  expect(game.moves).toMatchObject({ kind: "string", value: move });
});
