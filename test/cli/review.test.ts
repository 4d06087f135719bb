// The review command. What it finds in a game is tested in test/compiler/review.test.ts.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { clicks, rawEvents, toRawvf } from "../formats/writers.js";
import { gameFile, install, user } from "./installed.js";

const { run, write, read, cwd } = user(install(), "typescript");

const LAYOUT = ["*.....*", "......."];
const fileOf = (moves: string) => gameFile(moves).replace(/\[.*\]/, JSON.stringify(LAYOUT));
const LOST = fileOf("d1 d1 !a2 g2 a1");

test("review draws the board before each doubtful move, and leaves the file as it was", () => {
  write("lost.ts", LOST);
  const { status, stdout } = run(["review", "lost.ts", "--boards"]);
  expect([status, read("lost.ts")]).toEqual([0, LOST]);
  expect(stdout).toMatchInlineSnapshot(`
    "Game: lost, 1 mine left, 5 moves

    move 3  !a2  wrong flag  a2 has no mine, and the flag was left standing
         a b c d e f g
      1  # 1 . . . 1 #
      2 [#]1 . . . 1 #

    move 4  g2   forced      g2 had a risk of 50%; no cell was safe, and none was safer
         a b c d e f g
      1  # 1 . . . 1 #
      2  F 1 . . . 1[#]

    move 5  a1   forced      a1 had a risk of 50%; no cell was safe, and none was safer
         a b c d e f g
      1 [#]1 . . . 1 #
      2  F 1 . . . 1 1

    After the first reveal, 2 moves opened cells: 2 forced guesses.
    1 flag was wrong.
    The chance of surviving both forced guesses was 25%.
    "
  `);
});

test("the review that the manual shows is the one that is printed", () => {
  write("lost.ts", LOST);
  const page = readFileSync(new URL("../../docs/review.md", import.meta.url), "utf8").replaceAll("\r\n", "\n");
  expect(page).toContain(`$ typesweeper review lost.ts\n${run(["review", "lost.ts"]).stdout}\`\`\``);
});

test("a replay gives the JSON of the game that it holds, and no file is written", () => {
  const events = [clicks("lc lr lc lr", 3, 0), clicks("rc rr", 0, 1), clicks("lc lr", 6, 1), clicks("lc lr", 0, 0)];
  write("lost.rawvf", `Player: Minesweeper <3\n${toRawvf(LAYOUT, rawEvents(events.flat()))}`);
  const files = readdirSync(cwd);
  const { stdout } = run(["review", "lost.rawvf", "--json"]);
  expect(JSON.parse(stdout)).toEqual([
    { move: 1, text: "d1", kind: "forced", risk: 14, reason: expect.stringContaining("14%") },
    { move: 4, text: "g2", kind: "forced", risk: 50, reason: expect.stringContaining("g2") },
    { move: 5, text: "a1", kind: "forced", risk: 50, reason: expect.stringContaining("a1") },
  ]);
  expect(run(["review", "-", "--json"], LOST).stdout).toBe(stdout);
  expect(readdirSync(cwd)).toEqual(files);
});

test("a bad move ends the review, and is a fault", () => {
  write("bad.ts", fileOf("d1 a2 z9 g2"));
  const { status, stdout, stderr } = run(["review", "bad.ts", "--json"]);
  expect([status, JSON.parse(stdout).length]).toEqual([1, 2]);
  expect(stderr).toContain("move 3");
});

test.each([
  ["a computed game", 'import type { Solve } from "typesweeper";\nexport type Other = Solve<Game>;', "computed"],
  ["a bad setup", "export type Other = Minesweeper<{ layout: [] }>;", "Other: layout"],
])("%s has no review", (_, other, cause) => {
  write("other.ts", LOST + other);
  const refusal = { status: 1, stdout: "", stderr: expect.stringContaining(cause) };
  expect(run(["review", "other.ts", "--game", "Other"])).toMatchObject(refusal);
});
