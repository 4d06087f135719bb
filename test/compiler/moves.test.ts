import fc from "fast-check";
import ts from "typescript-5.9";
import { describe, expect, test } from "vitest";
import { scriptOf } from "../../src/compiler/game-file.js";
import { chooseGame, findGames } from "../../src/compiler/games.js";
import { addMoves, applyEdit, removeMoves, splitMoves } from "../../src/compiler/moves.js";
import { outlineOf } from "../../src/compiler/outline.js";

const gamesOf = (text: string) =>
  findGames(outlineOf(ts.createSourceFile("a.ts", text, ts.ScriptTarget.Latest, true) as never, ts.SyntaxKind));
const file = (rest: string, kind = "Minesweeper") => `type G = ${kind}<S${rest}>; // end`;

/** The first game of a text. Any type but a string or a tuple stands for `opening`. */
function sourceOf(text: string, opening: string | string[] = "c3") {
  const [game] = gamesOf(text);
  const evaluate = (type) => type.value ?? type.items?.flatMap(evaluate) ?? opening;
  return { file: { path: "a.ts", text }, game, input: { setup: {}, moves: game.moves ? evaluate(game.moves) : "" } };
}

const add = (text: string, moves = ["b2"], opening?) => applyEdit(text, addMoves(sourceOf(text, opening), moves));
const added = (rest: string, moves?, opening?) => add(file(rest), moves, opening);

function undo(text: string, opening?, count = 1) {
  const edit = removeMoves(sourceOf(text, opening), count);
  return edit && applyEdit(text, edit);
}
const undone = (rest: string, opening?) => undo(file(rest), opening);

test("a game is found however Minesweeper is imported", () => {
  const text = `import type { Minesweeper as M } from "typesweeper";
    type A = M<S>; export type B = T.Minesweeper<S, "">; type C = import("typesweeper").Minesweeper<S>;
    type Generic<S> = M<S>; type Other = Rows<A>; // type D = M<S>`;
  expect(gamesOf(text).map(({ name }) => name)).toEqual(["A", "B", "C"]);
});

test("a game is found inside brackets and referees, but a bare one is the one to play", () => {
  const games =
    gamesOf(`type A = AssertWon<Minesweeper<S>>; type B = LiveGame<S>; type C = (AssertValid<(Minesweeper<S>)>);
    type D = [Minesweeper<S>]; type Other = Status<Minesweeper<S>>; type Again = AssertWon<B>;`);
  expect(games.map(({ name }) => name)).toEqual(["A", "B", "C", "D"]);
  expect([chooseGame(games, "first"), chooseGame(games, "last"), chooseGame(games.slice(2), "last")]).toMatchObject(
    ["B", "B", "D"].map((name) => ({ name })),
  );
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
  expect(added(", Opening", ["b2"], ["c3"])).toBe(file(', [...Opening, "b2"]'));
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

test("the first move goes on the line that a template has ready", () => {
  expect(added(", `\n\n  `")).toBe(file(", `\n  b2\n  `"));
  expect(added(", `\r\n  \r\n  `")).toBe(file(", `\r\n  b2\r\n  `"));
});

test("undo takes one move, however it is spelt", () => {
  expect(undone(', ["b1", "flag", "a1"]')).toBe(file(', ["b1"]'));
  expect(undone(`, ["b1 flag", /* why */ 'a1']`)).toBe(file(`, ["b1", /* why */ '']`));
  expect(undone(String.raw`, "b1\u0020a2"`)).toBe(file(', "b1"'));
  expect(undone(String.raw`, "\u{1F4A3} \x62\u0031\u{20}a\u0032"`)).toBe(file(String.raw`, "\u{1F4A3} \x62\u0031"`));
  expect(undone(', [Opening, "a1"]', "b1 flag")).toBeUndefined();
});

test("a ? in moves that other games share stays last, in a copy", () => {
  const other = ' type Opening = "c3 ?"; type H = Minesweeper<S, Opening>;';
  expect(add(file(", Opening") + other, ["b2"], "c3 ?")).toBe(file(', "c3 b2 ?"') + other);
  expect(added(', [Opening, ""]', ["b2"], "c3?")).toBe(file(', "c3 b2 ? "'));
});

test.each([
  ["`\n`", "`\nb2 `"],
  ["`\na1 `", "`\na1 b2 `"],
  ["`a1 r1`", "`a1 b2 r1`"],
  ["`a1 flag `", "`a1 b2 flag `"],
  ["`a1 ? `", "`a1 ? b2 `"],
])("a live game's %j takes a move before what is being typed, and gives it back", (before, after) => {
  const live = (moves: string) => file(`, ${moves}`, "LiveGame");
  expect(add(live(before))).toBe(live(after));
  expect(undo(live(after))).toBe(live(before));
});

test("in any spelling, an edit changes the moves as asked and nothing else", () => {
  const piece = fc.constantFrom(
    "a1",
    " b2",
    " flag",
    " !",
    " ",
    ",",
    "?",
    "\\n",
    "\\u0020",
    "\\\n",
    '", "',
    '", /**/ "',
  );
  const readingOf = (text: string) => {
    const { game, input } = sourceOf(text);
    const { moves, unfinished } = scriptOf(game, input.moves);
    return { moves: moves.map((move) => move.text), unfinished: unfinished?.text };
  };
  const kinds = fc.constantFrom("Minesweeper", "LiveGame");
  const property = fc.property(fc.array(piece), kinds, fc.integer({ min: 1, max: 3 }), (pieces, kind, count) => {
    const text = file(`, ["${pieces.join("")}"]`, kind);
    const { moves, unfinished } = readingOf(text);
    // A bad move stops a game before any move is added, and a ? that comes last again asks for a hint.
    fc.pre(kind === "LiveGame" || moves.every((move) => /\d$/.test(move)));
    expect(readingOf(add(text))).toEqual({ moves: [...moves, "b2"], unfinished });
    if (count > moves.length) expect(undo(text, "", count)).toBeUndefined();
    else expect(readingOf(undo(text, "", count))).toEqual({ moves: moves.slice(0, -count), unfinished });
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
