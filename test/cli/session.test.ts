import fs from "node:fs";
import { join } from "node:path";
import { afterAll, afterEach, expect, test, vi } from "vitest";
import { faultOf, mirror } from "../../src/cli/check/compare.js";
import { createFile } from "../../src/cli/files.js";
import { Session } from "../../src/cli/play/session.js";
import { type Compiler, GameReader, loadCompiler } from "../../src/compiler/index.js";
import { liveBoardText, liveFileText } from "../../src/formats/live-text.js";
import { project } from "../compiler/projects.js";
import { gameFile } from "./installed.js";

const compiler = await loadCompiler(project("typescript"));
afterAll(() => compiler.close());
const reader = new GameReader(compiler);

function saved(content: string | Buffer) {
  const path = join(project(), "game.ts");
  fs.writeFileSync(path, content);
  return path;
}
const textOf = (path: string) => fs.readFileSync(path, "utf8");

test.each(
  Object.entries({
    "UTF-8 with a BOM": (text: string) => Buffer.from(`\uFEFF// 💣\r\n${text}`),
    "UTF-16": (text: string) => Buffer.from(`\uFEFF// 💣\r\n${text}`, "utf16le"),
    "UTF-16, big-endian": (text: string) => Buffer.from(`\uFEFF${text}`, "utf16le").swap16(),
    "Latin-1": (text: string) => Buffer.from(text, "latin1"),
  }),
)("saving %s changes only the moves", (_, encode) => {
  const content = (moves: string) => encode(`/* café */ ${gameFile(moves)}// end`.replaceAll("\n", "\r\n"));
  const path = saved(content("b1"));
  new Session(reader, path).play(["!a1"]);
  expect(fs.readFileSync(path)).toEqual(content("b1 !a1"));
});

test.skipIf(process.platform === "win32")("saving keeps a link and the mode, and leaves no draft", () => {
  const path = saved(gameFile(""));
  const link = join(path, "../link.ts");
  fs.chmodSync(path, 0o640);
  fs.symlinkSync(path, link);
  new Session(reader, link).play(["b1"]);
  expect([textOf(path), fs.statSync(path).mode & 0o777]).toEqual([gameFile("b1"), 0o640]);
  expect(fs.readdirSync(join(path, ".."))).toEqual(["game.ts", "link.ts"]);
});

test("an edit saved while the compiler works is kept, and the move goes after it", () => {
  const path = saved(gameFile(""));
  const edits: string[] = [];
  const interrupted: Compiler = {
    ...compiler,
    open(files, ask) {
      for (const edit of edits.splice(0)) fs.writeFileSync(path, edit);
      return compiler.open(files, ask);
    },
  };
  const session = new Session(new GameReader(interrupted), path);
  edits.push(`// mine\n${gameFile("!a1")}`);
  expect(session.play(["b1"])).toEqual({ saved: 1 });
  expect(textOf(path)).toBe(`// mine\n${gameFile("!a1 b1")}`);
});

test("a move that does nothing is explained, not saved", () => {
  const path = saved(gameFile("b1"));
  expect(new Session(reader, path).play(["b1"], true)).toEqual({ saved: 0, refusal: expect.stringContaining("b1") });
  expect(textOf(path)).toBe(gameFile("b1"));
});

test("a game with a problem takes no move until undo mends it", () => {
  const path = saved(gameFile("b1 flag"));
  const session = new Session(reader, path);
  expect(session.play(["a1"]).refusal).toContain("must be mended first: move 2");
  expect([session.undo(), session.play(["c2"]).saved]).toEqual(["flag", 1]);
  expect(textOf(path)).toBe(gameFile("b1 c2"));
});

test.each(['"b1"', '["b1"]'])("moves written elsewhere as %s are followed and left alone", (opening) => {
  const path = saved(`${gameFile("").replace('""', "Opening")}type Opening = ${opening};`);
  const session = new Session(reader, path);
  session.play(["!a1"]);
  expect(session.turn.board.rows[0]).toBe("F1##");
  expect([session.undo(), session.undo()]).toEqual(["!a1", undefined]);
});

test("moves in an alias that ends in ? take the next move, and give it back", () => {
  const content = (moves: string) => `${gameFile("").replace('""', "Opening")}type Opening = "${moves}";`;
  const path = saved(content("b1 ?"));
  const session = new Session(reader, path);
  expect([session.play(["!a1"]), textOf(path)]).toEqual([{ saved: 1 }, content("b1 !a1 ?")]);
  expect([session.undo(), textOf(path)]).toEqual(["!a1", content("b1 ?")]);
});

test("a live game keeps the word that is being typed, unplayed, and its board follows a new game", () => {
  const content = (moves: string) =>
    liveFileText({ layout: ["*...", "....", "...*"] }, "").replace("`>", `${moves}\`>`);
  const path = saved(content("b1 a1"));
  const session = new Session(reader, path);
  expect(session.play(["c2", "flag"])).toEqual({ saved: 1, refusal: expect.stringContaining("needs a cell") });
  expect([textOf(path), session.turn.board.status]).toEqual([content("b1 c2 a1"), "playing"]);
  session.startGame({ level: "easy" });
  session.play(["c3"]);
  expect(textOf(path)).toMatch(/LiveBoard<Game2,.*b1 c2 a1`>.*Game2 = LiveGame<.*`\nc3 `>;\n$/s);
});

test.each([
  ["as init writes it", "<Game, [5, 5]> = (\r\n _game,\r\n _01,\r\n _says,\r\n) => _says", true],
  ["with no size", "<Game> = (\r\n  _is,\r\n  _01,\r\n  ..._end\r\n) => {}", true],
  ["with a comment", "<Game, [5, 5]> = (_game /* mine */) => {}", false],
])("a live board %s turns to a new game, and gets its lines unless that would lose text", (_, board, isRewritten) => {
  const start = 'import type { LiveBoard, LiveGame } from "typesweeper";\r\nexport const board: ';
  const path = saved(`${start}LiveBoard${board};\r\ntype Game = LiveGame<{ level: "easy" }, "">;\r\n`);
  new Session(reader, path).startGame({ level: "expert" });
  const rewritten = liveBoardText("Game2", { level: "expert" }).replaceAll("\n", "\r\n");
  expect(textOf(path)).toContain(`${start}${isRewritten ? rewritten : `LiveBoard${board.replace("Game", "Game2")}`};`);
});

test("redo follows the moves that were taken back, until the game goes another way", () => {
  const session = new Session(reader, saved(gameFile("b1 flag a1 c2")));
  expect([session.nextRedo(), session.undo(), session.undo(), session.nextRedo()]).toEqual([
    undefined,
    "c2",
    "flag a1",
    "flag a1",
  ]);
  session.play(["flag a1"]);
  expect(session.nextRedo()).toBe("c2");
  session.play(["a2"]);
  expect(session.nextRedo()).toBeUndefined();
});

test("a restart keeps the mines where they were, and the moves in a comment", () => {
  const content = (moves: string, kept = "") =>
    `import type { Minesweeper } from "typesweeper";\n${kept}// mine\ntype G = Minesweeper<{ level: "easy"; seed: 1 }, "${moves}">;`;
  const path = saved(content("!e5 a1 !b3 a3"));
  const session = new Session(reader, path);
  expect([session.restart(), session.restart(), session.nextRedo()]).toEqual([2, 0, "!b3"]);
  expect(textOf(path)).toBe(content("!e5 a1", "// Before a restart: !e5 a1 !b3 a3\n"));
  expect(new Session(reader, saved(gameFile("b1 a1"))).restart()).toBe(2);
});

afterEach(() => vi.restoreAllMocks());
const failing = (code: string) => Object.assign(new Error(code), { code });

test("a full disk leaves no file to block the next try", () => {
  const path = join(project(), "new.ts");
  vi.spyOn(fs, "writeFileSync").mockImplementationOnce(() => {
    fs.closeSync(fs.openSync(path, "wx"));
    throw failing("ENOSPC");
  });
  expect(() => createFile(path, "text")).toThrow("the disk is full");
  createFile(path, "text");
  expect(textOf(path)).toBe("text");
});

test("a rename that is refused for a moment is tried again", () => {
  const path = saved(gameFile(""));
  const rename = vi.spyOn(fs, "renameSync");
  for (const code of ["EPERM", "EBUSY"]) {
    rename.mockImplementationOnce(() => {
      throw failing(code);
    });
  }
  new Session(reader, path).play(["b1"]);
  expect([textOf(path), rename.mock.calls.length]).toEqual([gameFile("b1"), 3]);
});

test("a new game is added after the old one, in its theme", () => {
  const old = gameFile("b1").replace("] }", ']; theme: "emoji" }');
  const path = saved(old);
  const session = new Session(reader, path, "Game");
  session.startGame({ level: "easy", guess: false });
  session.play(["c3"]);
  expect(textOf(path).replace(/seed: \d+/, "seed: N")).toBe(
    `${old}\nexport type Game2 = Minesweeper<\n  { level: "easy"; seed: N; noGuess: true; theme: "emoji" },\n  \`\n  c3\n  \`\n>;\n`,
  );
});

test("check names the move after which a referee disagrees", () => {
  const file = { path: saved(""), text: gameFile("b1 a2 flag a1 c2 b2") };
  const blindToFlags: typeof mirror = (setup, moves) => mirror(setup, String(moves).replace("flag a1", ""));
  expect(faultOf(reader, file, "Game")).toBeUndefined();
  expect(faultOf(reader, file, "Game", blindToFlags)).toBe(
    'after move 3 (flag a1), a1 is "F" for the compiler and "#" for the mirror',
  );
});
