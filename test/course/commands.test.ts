// The commands that the lessons print do what the lessons say.
import { spawnSync } from "node:child_process";
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { copyCourse } from "../../src/cli/learn/copy.js";
import { withCompiler } from "../../src/compiler/index.js";
import * as mirror from "../../src/mirror/index.js";
import { project, ROOT } from "../compiler/projects.js";
import { blocks, freshCourse, IDS, lesson, original } from "./course.js";

/** Runs the commands that a text prints, just as they stand, in one shell. */
function runAsPrinted(markdown, cwd) {
  const script = blocks(markdown, "sh").join("").trim().split("\n").join(" && ");
  const env = { ...process.env, NO_COLOR: "1", npm_config_prefer_offline: "true", npm_config_audit: "false" };
  return spawnSync(script, { cwd, env, shell: true, encoding: "utf8" });
}

/** A project that has this checkout as its `typesweeper`. */
function projectWithPackage() {
  const folder = project("typescript");
  const main = `#!/usr/bin/env node\nimport(${JSON.stringify(pathToFileURL(join(ROOT, "dist/cli/main.js")))});`;
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  mkdirSync(join(folder, "node_modules/.bin"));
  writeFileSync(join(folder, "node_modules/.bin/typesweeper"), main, { mode: 0o755 });
  symlinkSync(ROOT, join(folder, "node_modules/typesweeper"), "junction");
  return folder;
}

function solve(folder, ...ids) {
  for (const id of ids) writeFileSync(join(folder, id, "exercise.ts"), original(id, "solution.ts"));
  return folder;
}

test("only the texts whose commands are run here print any", () => {
  const texts = ["README.md", ...IDS.map((id) => `${id}/README.md`)];
  const withCommands = texts.filter((file) => /```(sh|bash|console)|`(npx|npm|tsc|node) /.test(original(file)));
  expect(withCommands).toEqual([
    "README.md",
    "19-testing/README.md",
    "20-cost/README.md",
    "28-bots/README.md",
    "29-testing-a-bot/README.md",
  ]);
  for (const file of texts) expect(original(file), file).not.toMatch(/[^`]`(npx|npm|tsc|node) /);
});

test("the commands of the course's own page hand it out, and take a route", () => {
  const { status, stdout } = runAsPrinted(original("README.md"), projectWithPackage());
  expect(status).toBe(0);
  expect(stdout.match(/1\. Literal types and conditions/g).length).toBeGreaterThanOrEqual(2);
  expect(stdout).toMatch(/hour route/);
});

test("lesson 19's commands make tsd fail the line that it says, and no other", () => {
  const { text } = lesson("19-testing");
  const code = original("19-testing/with-tsd/index.test-d.ts");
  expect(blocks(text, "ts")).toContain(code.replace(/\n\/\* eslint .*\n/, ""));

  const { status, stderr } = runAsPrinted(text, freshCourse());
  const found = [...stderr.matchAll(/ (\d+):\d+ +(.*)/g)];
  expect(status, stderr).toBe(1);
  expect(found.map(([, line]) => code.split("\n")[line - 1])).toEqual(["expectType<42>(broken); // tsd fails"]);
  expect(text).toContain(found[0][2].trim());
});

test("lesson 20's two engines show the same cells, and its commands give the counts in its table", async () => {
  const folder = solve(freshCourse(), "20-cost");
  const measure = (file) => join(folder, "20-cost/measure", file);

  const names = ["baseline", "tuples", "unions"];
  const { stdout } = runAsPrinted(lesson("20-cost").text, folder);
  const counts = [...stdout.matchAll(/Instantiations:\s+(\d+)/g)].map(([, count]) => Number(count));
  expect(counts).toHaveLength(names.length);
  const figure = (count) => count.toLocaleString("en-US");
  for (const [index, name] of names.entries()) {
    expect(lesson("20-cost").text).toContain(
      `| \`${name}.ts\` | ${figure(counts[index])} | ${figure(counts[index] - counts[0])} |`,
    );
  }

  const [tuples, unions] = [measure("tuples.ts"), measure("unions.ts")];
  await withCompiler(folder, (compiler) =>
    compiler.open([{ path: tuples }, { path: unions }], (program) => {
      const open = program
        .value(tuples, "Shown")
        .flatMap((row, y) => row.flatMap((mark, x) => (mark === "#" ? [] : [`["${"abcdefgh"[x]}${y + 1}", ${mark}]`])));
      expect(open).toHaveLength(64);
      expect(program.text(unions, "Shown").split(" | ").sort()).toEqual(open.sort());
    }),
  );
});

const [BOTS, TESTING] = ["28-bots", "29-testing-a-bot"];

test("lesson 28's boards are the engine's, where its bot wins as often as the text and the board say", async () => {
  const folder = join(projectWithPackage(), "course");
  copyCourse(folder);
  const { text } = lesson(BOTS);
  const [, wins] = /wins (\d+) of the 20/.exec(text);
  const { stdout, stderr } = runAsPrinted(text.replace(/--seed 1$/m, "$& --json"), solve(folder, BOTS));
  expect(JSON.parse(stdout), stderr).toEqual([{ bot: "Homemade", won: Number(wins), lost: 20 - wins, stuck: 0 }]);
  const onHex = runAsPrinted(text.replace("--games 20", "--games 1 --grid hex"), folder);
  expect(onHex).toMatchObject({ status: 1, stderr: expect.stringContaining("plain boards up to 16x16 only") });

  const path = join(folder, BOTS, "board.ts");
  const { says } = await withCompiler(folder, (compiler) =>
    compiler.open([{ path }], (program) => program.value(path, "Board")),
  );
  expect(says).toBe(`MyBot wins ${wins} of 20`);

  const games = Array.from({ length: 20 }, (_, at) =>
    mirror.play(mirror.newGame({ width: 5, height: 5, mines: 5, seed: at + 1 }), "d4"),
  );
  const minesOf = (game) =>
    mirror
      .layout(game)
      .flatMap((row, y) => [...row].flatMap((cell, x) => (cell === "*" ? `"${"abcde"[x]}${y + 1}"` : [])));
  expect(original(BOTS, "arena.ts")).toContain(games.map((game) => minesOf(game).join(" | ")).join(",\n  "));
  expect(text).toContain(
    `clears ${games.filter((game) => mirror.status(mirror.solve(game)) === "won").length} of these`,
  );
});

test("lesson 29's commands make tsd fail the win rate that is left to the learner, and no other line", () => {
  const { text } = lesson(TESTING);
  const code = original(TESTING, "with-tsd/index.test-d.ts");
  expect(blocks(text, "ts")).toContain(code);

  const { status, stderr } = runAsPrinted(text, solve(freshCourse(), BOTS, TESTING));
  const found = [...stderr.matchAll(/ (\d+):\d+ +(.*)/g)];
  expect(status, stderr).toBe(1);
  expect(found.map(([, line]) => code.split("\n")[line - 1])).toEqual(['expectType<"TODO">(wins(bot));']);
  expect(text).toContain(found[0][2].trim());
});
