// The import and export commands. The formats themselves are tested in test/formats/.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { hoverFileText } from "../../src/formats/game-text.js";
import { liveFileText } from "../../src/formats/live-text.js";
import { LAYOUT } from "../formats/support.js";
import { clicks, rawEvents, toMbf, toRawvf } from "../formats/writers.js";
import { inspect } from "../support/evaluate.js";
import { gameFile, install, user } from "./installed.js";

const { run, write, boards, cwd } = user(install(), "typescript");

test("import says on standard error what it read, from an argument or a pipe", () => {
  expect(run(["import", "b=43&m=g0o"])).toMatchObject({
    status: 0,
    stderr: "Read a PTTACG string: 4×3, 3 mines, 0 moves, not started.\n",
  });
  expect(run(["import", "https://minesweeper.online/game/1"])).toMatchObject({ status: 1, stdout: "" });
  expect(run(["import", "-"], "1#\n##").stderr).toMatch(/mine total.*--mines/);
});

test("export writes the last game or the named one, and never over a file", () => {
  write("two.ts", `${gameFile("b1")}export type Next = Minesweeper<{ layout: ["*.", ".."] }>;`);
  expect(run(["export", "two.ts", "--format", "grid"])).toMatchObject({ status: 0, stdout: "*.\n..\n" });
  const save = ["export", "two.ts", "--format", "mbf", "--game", "Game", "--out", "a.mbf"];
  expect([run(save).status, run(save).status]).toEqual([0, 1]);
  expect(readFileSync(join(cwd, "a.mbf"))).toEqual(toMbf(["*...", "....", "...*"]));
});

test("a link needs none of the files that its game imported", () => {
  write("setup.ts", 'export type Setup = { level: "easy"; seed: 5 };');
  write(
    "a.ts",
    `${gameFile("")}import type { Setup } from "./setup.js";\ntype Mine = Minesweeper<Setup, ["a1", "flag e5"]>;`,
  );
  write("b.ts", run(["import", "-"], run(["export", "a.ts", "--format", "link"]).stdout).stdout);
  const [, original] = boards("a.ts");
  write("setup.ts", "");
  expect(boards("b.ts")).toEqual([{ ...original, name: "Game" }]);
});

test("a link to localhost comes with a warning, and a link elsewhere with none", () => {
  write("near.ts", gameFile("b1"));
  const link = ["export", "near.ts", "--format", "link"];
  expect(run(link).stderr).toMatch(/localhost.*typescript-playground/);
  expect(run([...link, "--playground", "https://example.com/"]).stderr).toBe("");
});

test("import --trim leaves out the moves that did nothing", () => {
  const events = [clicks("lc lr lc lr mc mr", 1, 0), clicks("rc rr lc lr", 0, 0), clicks("mc mr", 1, 0)];
  write("idle.rawvf", toRawvf(LAYOUT, rawEvents(events.flat())));
  const { stdout, stderr } = run(["import", "idle.rawvf", "--trim"]);
  expect(stdout).toContain('"b1 !a1 +b1"');
  expect(stderr).toContain("3 moves that did nothing left out");
});

test("a shared file takes along what it uses of the files beside it, under names that are free", async () => {
  write("row.ts", 'type Game = "*..";\nexport type Row = Game;\nexport type Unused = 0;');
  write(
    "start.ts",
    `import type { Game, NewGame, Rows } from "typesweeper";\r\nimport type { Row as Only } from "./row";\r
export type Start = NewGame<{ layout: [Only] }>;\r\nexport type Look<G extends Game> = Rows<G>;`,
  );
  const main = `import type { Play } from "typesweeper";\nimport type { Look, Start as First } from "./start.js";
type Start = "c1";\nexport type Game = Look<Play<First, Start>>;`;
  write("main.ts", main);
  const { stdout, stderr } = run(["export", "main.ts", "--format", "standalone"]);
  expect(stderr).toBe("");
  expect(stdout).not.toMatch(/\bimport\b|Unused/);
  expect(await inspect("7.1", stdout, (program, path) => program.value(path, "Game"))).toEqual(["F10"]);

  write("row.ts", "export type Other = 0;");
  expect(run(["export", "main.ts", "--format", "standalone"]).stderr).toContain("./row has no Row");
});

test("the file beside a shared one may import our types as a namespace", async () => {
  write(
    "spaced.ts",
    `import type * as T from "typesweeper";
export interface Last extends T.Bot { reveal: Same<"c1"> }\ntype Same<T> = T;`,
  );
  const main = `import type * as T from "typesweeper";\nimport type { Last } from "./spaced.js";
export type Game = T.Rows<T.Autoplay<T.NewGame<{ layout: ["*.."] }>, Last>>;`;
  write("user.ts", main);
  const { stdout, stderr } = run(["export", "user.ts", "--format", "standalone"]);
  expect(stderr).toBe("");
  expect(await inspect("7.1", stdout, (program, path) => program.value(path, "Game"))).toEqual(["F10"]);
});

test.each([
  ["a live file", liveFileText({ level: "easy", seed: 5 }, "a1"), "live board"],
  ["a file that imports another", `import "./more.js";\n${hoverFileText({ level: "easy", seed: 5 }, "a1")}`, "more.js"],
])("%s is shared as its one game, and export says so", (_, text, cause) => {
  write("whole.ts", text);
  const { stdout, stderr } = run(["export", "whole.ts", "--format", "standalone"]);
  expect(stdout).toMatch(/type Game = Minesweeper<\s+{ level: "easy"; seed: 5 },\s+`\s+a1\s+`/);
  expect(stderr).toContain(cause);
});

test.each([
  ["bad.ts --format grid", 1, "move 2"],
  ["bad.ts --format grid --game Other", 1, "Other"],
  ["bad.ts --format grid --game Solved", 1, "hex grid"],
  ["bad.ts --format link --game Solved", 1, "computed"],
  ["bad.ts --format png", 2, "grid, position, tatham"],
  ["bad.ts", 2, "--format"],
])("export %s fails with a message", (line, status, message) => {
  const solved = 'export type Solved = T.Solve<Minesweeper<{ level: "easy"; grid: "hex" }, "a1">>;';
  write("bad.ts", `import type * as T from "typesweeper";\n${solved}\n${gameFile("b1 z9")}`);
  expect(run(["export", ...line.split(" ")])).toMatchObject({
    status,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});
