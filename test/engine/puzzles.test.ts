// Each puzzle is an error until a safe cell is named. An answer that a player has written in is ignored here.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { inspect } from "../support/evaluate.js";
import { commandOf, ROOT } from "../support/workspace.mjs";

const folder = join(ROOT, "examples/puzzles");
const names = readdirSync(folder).filter((name) => name.endsWith(".ts"));

/** The errors of a puzzle with `cell` as its answer, and its hint. */
function attempt(name, cell) {
  const text = readFileSync(join(folder, name), "utf8").replace(/(?<=AssertSafe<Puzzle, ).*(?=>;)/, `"${cell}"`);
  return inspect("7.1", `${text}type Next = import("typesweeper").Hint<Puzzle>;`, (program, path) => ({
    errors: program.diagnostics(path).map(({ message }) => message),
    hint: program.value(path, "Next"),
  }));
}

test("every puzzle is unsolved with no answer, and solved by its hint; the last need the mine total", async () => {
  const reasons = [];
  for (const name of names) {
    const { errors, hint } = await attempt(name, "");
    expect(errors, name).toEqual([expect.stringContaining("name a hidden cell")]);
    expect((await attempt(name, hint.cell)).errors, name).toEqual([]);
    reasons.push(hint.reason.match(/share|that edge|add up/)?.[0]);
  }
  expect(reasons).toEqual([...Array(5).fill("share"), ...Array(2).fill("that edge"), ...Array(3).fill("add up")]);
});

test.each([
  [".", 0],
  ["examples", 0],
  ["examples/puzzles", names.length],
])("the project in %s holds %i puzzles", (project, count) => {
  const [command, ...args] = commandOf("7.1", "tsc");
  const files = execFileSync(command, [...args, "--listFilesOnly"], { cwd: join(ROOT, project), encoding: "utf8" });
  expect(files.split("\n").filter((file) => file.includes("examples/puzzles"))).toHaveLength(count);
});
