import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { describe, expect, test, vi } from "vitest";
import { marginOf } from "../../src/cli/bot/report.js";
import { newGame, play, status } from "../../src/mirror/index.js";
import { install, user } from "./installed.js";

const command = install();

const botFile = (text: string) => `import type * as T from "typesweeper";\n${text}\n`;
const FIRST = 'export interface First extends T.Bot { reveal: T.FirstCell<T.Cells<this["view"], "#">> }';
/** It builds large unions, which takes minutes and hardly an instantiation. */
const SLOW = `type D = 0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9;
  type Dawdle<View, Done extends 0[] = []> = \`\${Done["length"]}\${D}\${D}\${D}\${D}\${Exclude<D, 0>}\` extends View ? never : Dawdle<View, [...Done, 0]>;
  export interface Slow extends T.Bot { reveal: Dawdle<this["view"]> }`;

describe.each(["typescript-7.0", "typescript"])("with %s", (compiler) => {
  const { run, write, read, boards } = user(command, compiler);

  test("the starter compiles where the first click wins, and leaves the bot no turn", () => {
    expect(status(play(newGame({ level: "easy", seed: 21 }), "d4"))).toBe("won");
    run(["init", "lucky.ts", "--bot", "--level", "easy", "--seed", "21"]);
    expect(run(["check", "lucky.ts"]).status).toBe(0);
  });

  test("the starter bot passes its test, and wins the games that a sweep wins", () => {
    expect(run(["init", "--bot", "--level", "easy"]).stdout).toMatch(/^Wrote bot\.ts.* bot bot\.ts\n/s);
    expect(run(["check", "bot.ts"])).toMatchObject({ status: 0, stdout: expect.stringContaining("bot.ts: Test") });

    const swept = [1, 2, 3].map((seed) => status(play(newGame({ level: "beginner", seed }), "d4 *")));
    expect(swept).toEqual(["playing", "won", "won"]);
    const { status: code, stdout } = run(["bot", "bot.ts", "--games", "3"]);
    const cost = compiler.endsWith("7.0") ? "" : " +\\d\\d,\\d{3}";
    expect([code, stdout]).toEqual([0, expect.stringMatching(`\nMyBot +2 +0 +1 +66.7% ± 45.9${cost}\nAutoplay .* 3 `)]);
    expect(stdout.includes("does not count instantiations")).toBe(cost === "");

    expect(stdout).toContain("MyBot was stuck on seed 1.");
    write("bot.ts", read("bot.ts") + /export type Seed1.*/.exec(stdout)[0]);
    expect(boards("bot.ts").at(-1)).toMatchObject({ name: "Seed1", status: "playing" });
  });
});

test("the compilers that are a library referee too, and count the work", () => {
  const { run, write } = user(command, "typescript-5.4");
  write("first.ts", botFile(FIRST));
  expect(run("bot first.ts --level easy --games 1".split(" ")).stdout).toMatch(/\nFirst +0 +1 +0 .* \d\d,\d{3}\n/);
});

describe("bot", () => {
  const { run, write, cwd, env } = user(command, "typescript");
  const table = (name: string, ...options: string[]) => run(["bot", name, "--json", "--games", "4", ...options]);

  test("says so when the file does not compile, though no game shows it", () => {
    write(
      "typo.ts",
      botFile("type Other = T.Cells<5>;\nexport interface Typo extends T.Bot { solve: true; reveal: Nope }"),
    );
    const { status: code, stderr } = table("typo.ts", "--no-guess");
    expect([code, stderr]).toEqual([0, expect.stringMatching(/may mislead.*line 3.*'Nope'/)]);
  });

  test("points out a member that is nearly one of Bot's, unless it helps the real one", () => {
    const bots = `export interface Typo extends T.Bot { flags: "a1"; solver: true; reveal: "b3" }
      export interface Helped extends T.Bot { flags: "a1"; flag: this["flags"] }`;
    write("near.ts", botFile(bots));
    const { status: code, stderr } = table("near.ts", "--level", "easy");
    expect([code, stderr]).toEqual([
      0,
      "near.ts: Typo has flags, but Autoplay reads flag\nnear.ts: Typo has solver, but Autoplay reads solve\n",
    ]);
  });

  test("plays every export that is a bot, on any board", () => {
    write("first.ts", botFile(FIRST));
    const others = `export * from "./first.js";
      export default interface Idle extends T.Bot {}
      export type Solver = Idle & { solve: true };
      interface Private extends T.Bot {}
      export interface Generic<Cell> extends T.Bot { reveal: Cell }
      export const value = 1; export type Any = any; export type None = never;`;
    write("all.ts", botFile(others));
    const results = JSON.parse(table("all.ts", ..."--width 7 --height 2 --mines 4 --grid hex".split(" ")).stdout);
    expect(results.map(({ bot }) => bot)).toEqual(["default", "First", "Solver"]);
    expect(results[0]).toEqual({ bot: "default", won: 0, lost: 0, stuck: 4 });
    expect([results[1].stuck, results[2].lost]).toEqual([0, 0]);
    expect(run(["bot", "all.ts", "--games", "1"]).stdout).toMatch(/default never answered.*\nFirst lost on seed 1\./);
  });

  test("a bot that fails is reported, and the run goes on", () => {
    const faulty = `type Grow<Text extends string> = Text extends "x" ? "a1" : Grow<\`\${Text}.\`>;
      export interface Deep extends T.Bot { reveal: Grow<T.At<this["view"], "a1">> }
      export interface Stray extends T.Bot { reveal: "z99" }
      export interface Typo extends T.Bot { reveal: Celz<this["view"]> }`;
    write("faulty.ts", botFile(faulty + FIRST));
    const { status, stdout, stderr } = table("faulty.ts");
    expect(JSON.parse(stdout)).toMatchObject([
      { bot: "Deep", failed: 3, problem: expect.stringMatching(/^overflowed .* seed 1.*TS2589.* only 3 of the 4/) },
      { bot: "Stray", failed: 4, problem: expect.stringContaining("z99 is off the board") },
      { bot: "Typo", failed: 4, problem: expect.stringMatching(/line 5.*'Celz'/) },
      { bot: "First", lost: 4 },
    ]);
    expect([status, stderr.match(/^error: faulty\.ts: \w+/gm).length]).toEqual([1, 3]);
  });

  test("a bot that never answers is stopped, though the file has a game of its own with it", () => {
    write(
      "slow.ts",
      botFile(`${SLOW} export type Match = T.Show<T.Autoplay<T.Minesweeper<{ level: "easy" }>, Slow>>;`),
    );
    expect(JSON.parse(table("slow.ts", "--timeout", "1").stdout)).toMatchObject([
      { bot: "Slow", failed: 1, problem: expect.stringContaining("never answered on seed 1") },
    ]);
  });

  test.skipIf(process.platform !== "linux")("Ctrl+C leaves no compiler at work", async () => {
    write("endless.ts", botFile(SLOW));
    const child = spawn(process.execPath, [command, "bot", "endless.ts"], { cwd, env });
    const found = (...filter: string[]) => spawnSync("pgrep", filter, { encoding: "utf8" }).stdout.match(/\d+/g) ?? [];
    const group = await vi.waitFor(() => {
      const [referee = "none"] = found("-P", String(child.pid), "-f", "referee-process");
      expect(found("-g", referee)).toHaveLength(2);
      return referee;
    }, 120_000);
    child.kill("SIGINT");
    expect(await once(child, "exit")).toEqual([null, "SIGINT"]);
    await vi.waitFor(() => expect(found("-g", group, "--runstates", "R,S,D")).toEqual([]), 10_000);
  });

  test.each([
    ["bot none.ts", 1, /none\.ts: holds no bot.*line 1.*'Bot'/],
    ["bot missing.ts", 1, /no such file/],
    ["bot none.ts --level vast", 2, /vast/],
    ["init --bot --live", 2, /cannot be used with/],
  ])("%s fails with a message", (line, code, message) => {
    write("none.ts", "export interface Mine extends Bot {}");
    expect(run(line.split(" "))).toMatchObject({ status: code, stdout: "", stderr: expect.stringMatching(message) });
  });
});

test("the margin reaches to the far end of Wilson's interval", () => {
  // Newcombe's worked examples: 81 of 263 gives 0.2553 to 0.3662, and 0 of 20 gives 0 to 0.1611.
  expect(marginOf(81, 263)).toBeCloseTo(0.3662 - 81 / 263, 4);
  expect(marginOf(0, 20)).toBeCloseTo(0.1611, 4);
});
