import fs from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { faultOf, mirror } from "../../src/cli/check/compare.js";
import { Session } from "../../src/cli/play/session.js";
import { type Compiler, loadCompiler, readGames } from "../../src/compiler/index.js";
import { project } from "../compiler/projects.js";
import { gameFile } from "./installed.js";

const compiler = await loadCompiler(project("typescript"));
afterAll(() => compiler.close());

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
  new Session(compiler, path).play(["!a1"]);
  expect(fs.readFileSync(path)).toEqual(content("b1 !a1"));
});

test.skipIf(process.platform === "win32")("saving keeps a link and the mode, and leaves no draft", () => {
  const path = saved(gameFile(""));
  const link = join(path, "../link.ts");
  fs.chmodSync(path, 0o640);
  fs.symlinkSync(path, link);
  new Session(compiler, link).play(["b1"]);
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
  const session = new Session(interrupted, path);
  edits.push(`// mine\n${gameFile("!a1")}`);
  expect(session.play(["b1"])).toEqual({ saved: 1 });
  expect(textOf(path)).toBe(`// mine\n${gameFile("!a1 b1")}`);
});

test("a move that does nothing is explained, not saved", () => {
  const path = saved(gameFile("b1"));
  expect(new Session(compiler, path).play(["b1"], true)).toEqual({ saved: 0, refusal: expect.stringContaining("b1") });
  expect(textOf(path)).toBe(gameFile("b1"));
});

test("a game with a problem takes no move until undo mends it", () => {
  const path = saved(gameFile("b1 flag"));
  const session = new Session(compiler, path);
  expect(session.play(["a1"]).refusal).toContain("must be mended first: move 2");
  expect([session.undo(), session.play(["c2"]).saved]).toEqual(["flag", 1]);
  expect(textOf(path)).toBe(gameFile("b1 c2"));
});

test.each(['"b1"', '["b1"]'])("moves written elsewhere as %s are followed and left alone", (opening) => {
  const path = saved(`${gameFile("").replace('""', "Opening")}type Opening = ${opening};`);
  const session = new Session(compiler, path);
  session.play(["!a1"]);
  expect(session.turn.board.rows[0]).toBe("F1##");
  expect([session.undo(), session.undo()]).toEqual(["!a1", undefined]);
});

test("a new game is added after the old one, in its theme", () => {
  const old = gameFile("b1").replace("] }", ']; theme: "emoji" }');
  const path = saved(old);
  const session = new Session(compiler, path, "Game");
  session.startGame("easy", true);
  session.play(["c3"]);
  expect(textOf(path).replace(/seed: \d+/, "seed: N")).toBe(
    `${old}\nexport type Game2 = Minesweeper<{ level: "easy"; seed: N; noGuess: true; theme: "emoji" }, "c3">;\n`,
  );
});

test("check names the move after which a referee disagrees", () => {
  const file = { path: saved(""), text: gameFile("b1 a2 flag a1 c2 b2") };
  const [game] = readGames(compiler, file);
  const blindToFlags: typeof mirror = (setup, moves) => mirror(setup, String(moves).replace("flag a1", ""));
  expect(faultOf(compiler, file, game)).toBeUndefined();
  expect(faultOf(compiler, file, game, blindToFlags)).toBe(
    'after move 3 (flag a1), a1 is "F" for the compiler and "#" for the mirror',
  );
});
