// The import and export commands. The formats themselves are tested in test/formats/.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { toMbf } from "../formats/writers.js";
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

test.each([
  ["bad.ts --format grid", 1, "move 2"],
  ["bad.ts --format grid --game Other", 1, "Other"],
  ["bad.ts --format png", 2, "grid, position, tatham"],
  ["bad.ts", 2, "--format"],
])("export %s fails with a message", (line, status, message) => {
  write("bad.ts", gameFile("b1 z9"));
  expect(run(["export", ...line.split(" ")])).toMatchObject({
    status,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});
