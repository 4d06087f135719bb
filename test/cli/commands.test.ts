import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { toMbf } from "../formats/writers.js";
import { gameFile, install, user } from "./installed.js";

const command = install();

describe.each(["typescript-5.9", "typescript-7.0", "typescript"])("with %s", (compiler) => {
  const { run, write, read, boards } = user(command, compiler);

  test("init writes a game that can be played, shown and checked", () => {
    expect(run(["init", "my game.ts", "--level", "expert", "--seed", "7"]).stdout).toContain(
      "needs typesweeper installed",
    );
    expect(run(["play", "my game.ts"], "e5\nflag ad16\n")).toMatchObject({ status: 0, stderr: "" });
    expect(read("my game.ts")).toMatch(/{ level: "expert"; seed: 7 },\s*`\s*e5 flag ad16\s*`/);
    const [{ rows, ...rest }] = boards("my game.ts");
    expect(rest).toEqual({ name: "Game", status: "playing", minesLeft: 98, problem: null });
    expect([rows.length, rows[4][4], rows[15][29]]).toEqual([16, "0", "F"]);
    expect(run(["check", "my game.ts"])).toMatchObject({ status: 0, stdout: "ok my game.ts: Game\n" });
  });

  test("an imported board can be won", () => {
    write("board.txt", toMbf(["*...", "....", "...*"]));
    expect(run(["import", "board.txt", "--out", "board.ts"]).status).toBe(0);
    expect(run(["play", "board.ts"], "d1 a3").stdout).toBe(
      "Game: won, 0 mines left\n     a b c d\n  1  F 1 . .\n  2  1 1 1 1\n  3  . . 1 F\nscore: 3BV 2 in 2 moves, efficiency 100%\n",
    );
  });
});

describe("the commands", () => {
  const { cwd, env, run, write, read, boards } = user(command, "typescript");

  test("a bad move is refused with the rest of its line, and other lines are saved", () => {
    write("a.ts", gameFile(""));
    const { status, stderr } = run(["play", "a.ts"], "b1 z9 c2\nflag\n!a1\nb2\nundo\nquit\nc3\n");
    expect([status, read("a.ts")]).toEqual([1, gameFile("b1 !a1")]);
    expect(stderr).toMatch(/^error: move 2.*z9.*\nerror: move 2.*flag.*\n$/);
  });

  test("play creates game.ts, and takes the last game unless told", () => {
    expect(run(["play"]).stdout).toContain("Game: ready, 10 mines left");
    write("two.ts", `${gameFile("")}export type Next = Minesweeper<{ layout: ["*.", ".."] }>;`);
    run(["play", "two.ts"], "b2");
    run(["play", "two.ts", "--game", "Game"], "d1");
    expect(boards("two.ts").map(({ rows }) => rows.join("/"))).toEqual(["#100/#111/####", "##/#1"]);
  });

  test("a hint is printed when asked for in play or in the file, and a typed one is not saved", () => {
    write("h.ts", gameFile("b1 !a1"));
    const [hint] = run(["play", "h.ts"], "a2 c1 ?").stdout.split("\n");
    expect(hint).toMatch(/^hint: [a-d][1-3] is safe: /);
    expect(read("h.ts")).toBe(gameFile("b1 !a1 a2 c1"));
    write("h.ts", gameFile("b1 !a1 a2 c1 ?"));
    expect(run(["show", "h.ts"]).stdout).toContain(`\n${hint}\n`);
  });

  test("redo, restart and the odds work in a pipe, and an ending is explained", () => {
    write("r.ts", gameFile("b1"));
    const { status, stdout } = run(["play", "r.ts"], "a2\nrestart\nredo\nodds\na1\nredo\nundo\nredo");
    expect([status, read("r.ts")]).toEqual([1, expect.stringContaining('"b1 a1">')]);
    expect(stdout).toContain("  1  20  1 20 17\n");
    expect(stdout).toContain("\nloss: a1 had a risk of 20%; no cell was safe\n");
    write("r.ts", gameFile("b1"));
    expect(JSON.parse(run(["show", "r.ts", "--json", "--odds"]).stdout)[0].odds).toMatchObject({ a1: 20, d3: 17 });
  });

  test("check expands a pattern, and fails a file that compiles in no project", () => {
    write("glob-1.ts", `${gameFile("b1")}console.log(process.argv, (each) => each);`);
    write("glob-2.ts", `${gameFile("b1")}const count: number = "two";`);
    write("glob-3.ts", gameFile("b1").replace(/^.*/, ""));
    const { status, stdout, stderr } = run(["check", "glob-*.ts"]);
    expect([status, stdout]).toEqual([1, "ok glob-1.ts: Game\n"]);
    expect(stderr).toMatch(/^error: glob-2.ts: line 3.*TS2322\)\nerror: glob-3.ts: Game: line 2.*'Minesweeper'.*\n$/);
  });

  test("check lets pass what a tsconfig could mend, but no failed assertion", () => {
    const referee = 'import type { AssertWon, Problem, Status } from "typesweeper";\n';
    const mendable = [
      'test("x", () => expect<Status<Game>>("playing").toBe(MY_GLOBAL));',
      "export const here = [__dirname, import.meta.dirname, globalThis.mine, [1].toSorted(), document.title];",
      'export { util } from "@/util"; import "./style.css"; import data from "./data.json";',
      "export const name: string = null; let later: NodeJS.Timeout;",
      "// @ts-expect-error\nunknownFunction.call;\n// @ts-expect-error\ndata.missing;",
    ];
    write("mendable.ts", gameFile("b1") + referee + mendable.join("\n"));
    expect(run(["check", "mendable.ts"])).toMatchObject({ status: 0, stderr: "" });

    const failing = [
      "type A = AssertWon<Game>;",
      "type B = AssertWon<Gmae>;",
      "type C = AssertValid<Game>;",
      'const status: Status<Game> = "won";',
      "const problem: Problem<Game> = null;",
      'type D = Game["nothing"];',
      "// @ts-expect-error\ntype E = Status<Game>;",
    ];
    write("failing.ts", gameFile("b1") + referee + failing.join("\n"));
    expect(
      run(["check", "failing.ts"])
        .stderr.match(/(?<=: line )\d+/g)
        .map(Number),
    ).toEqual([4, 5, 6, 7, 8, 9, 10]);
  });

  test("a signal during a piped save leaves no draft", () => {
    write("signal.ts", gameFile(""));
    write(
      "signal.cjs",
      `const fs = require("fs"), { chmodSync } = fs;
      fs.chmodSync = (...given) => (process.kill(process.pid, "SIGTERM"), chmodSync(...given));`,
    );
    const { signal } = run(["play", "signal.ts"], "b1\nundo\n", { NODE_OPTIONS: "--require ./signal.cjs" });
    expect([signal, read("signal.ts")]).toEqual(["SIGTERM", gameFile("b1")]);
    expect(readdirSync(cwd).filter((name) => name.endsWith(".tmp"))).toEqual([]);
  });

  test("init takes a grid, which play, show and check keep", () => {
    run("init hex.ts --grid hex --wrap --width 4 --height 4 --mines 2 --seed 1".split(" "));
    expect(run(["play", "hex.ts"], "!a2").stdout).toContain(
      "wrapped hex grid\n     a b c d\n  1  # # # #\n  2   F # # #\n",
    );
    run("init cross.ts --grid .x./xox/.x.".split(" "));
    expect(read("cross.ts")).toContain('grid: [".x.", "xox", ".x."]');
    expect(run(["check", "hex.ts", "cross.ts"]).status).toBe(0);
  });

  test("a sweep is a move, to play and to take back", () => {
    write("sweep.ts", gameFile("d1"));
    expect(run(["play", "sweep.ts"], "a2\n*\nundo\nsweep\nundo\n*").stdout).toContain("Game: won");
    expect(read("sweep.ts")).toBe(gameFile("d1 a2 *"));
  });

  test("show --at gives an earlier board", () => {
    write("at.ts", gameFile("b1 !a1 d3 ?"));
    expect(run(["show", "at.ts", "--at", "2"]).stdout).toBe(
      "Game: playing, 1 mine left, after move 2\n     a b c d\n  1  F 1 # #\n  2  # # # #\n  3  # # # #\nnext: d3\n",
    );
    const statusAt = (at) => JSON.parse(run(["show", "at.ts", "--json", "--at", at]).stdout)[0].status;
    expect(["0", "3", "99"].map(statusAt)).toEqual(["ready", "lost", "lost"]);
  });

  test("an exported alias that is a game is shown, checked and exported, but not played", () => {
    const aliases = `import type * as T from "typesweeper";
      export type Solved = T.Show<T.Solve<T.Play<Game, "d1 a3">>>;
      type Listed = T.Play<Game, "a1">; export type { Listed };
      type Private = T.Play<Game, "b1">;
      export type Again = T.AssertValid<Game>;
      export type Others = { status: "won" }; export type Any = any; export type None = never; export type All = T.Game;`;
    write("computed.ts", gameFile("") + aliases);
    expect(boards("computed.ts").map(({ name, status }) => `${name} ${status}`)).toEqual([
      "Game ready",
      "Solved won",
      "Listed lost",
    ]);
    expect(run(["check", "computed.ts"])).toMatchObject({ status: 0, stdout: expect.stringContaining(": Listed") });
    expect(run(["export", "computed.ts", "--game", "Solved", "--format", "position"]).stdout).toContain("F1");
    expect(run(["play", "computed.ts", "--game", "Solved"], "a1").stderr).toContain("takes no moves");

    write("computed.ts", `${gameFile("")}export type Typo = import("typesweeper").Solve<Gmae>;`);
    expect(boards("computed.ts")[1]).toMatchObject({ status: "invalid", problem: expect.stringContaining("Gmae") });
  });

  test("check agrees on generated games, and says how to repeat them", () => {
    const { status, stdout } = run(["check", "--random", "3", "--seed", "1"]);
    expect([status, stdout]).toEqual([0, expect.stringMatching(/agree on 3 random games .*--seed 1/)]);
  });

  test("a compiler error in one game is its problem, and hides no other", () => {
    write("mixed.ts", `${gameFile("b1")}type A = Unknown;\ntype B = Minesweeper<Missing>;`);
    expect(boards("mixed.ts")).toMatchObject([
      { name: "Game", status: "playing" },
      { name: "B", status: "invalid", problem: expect.stringMatching(/^line 4.*'Missing'/) },
    ]);
  });

  test("init never overwrites, and seeds each game anew", () => {
    for (const name of ["1.ts", "2.ts", "3.ts"]) run(["init", name]);
    const before = read("1.ts");
    expect(new Set(["1.ts", "2.ts", "3.ts"].map(read)).size).toBeGreaterThan(1);
    expect([run(["init", "1.ts"]).status, run(["import", "2x1:8", "--out", "1.ts"]).status]).toEqual([1, 1]);
    expect(read("1.ts")).toBe(before);
  });

  test("text stays text in the file and on the terminal", () => {
    const seed = `"}>; */ \\ \${x} \``;
    run(["init", "s.ts", "--width", "4", "--height", "2", "--mines", "1", "--seed", seed, "--theme", "emoji"]);
    expect(read("s.ts")).toContain(`seed: ${JSON.stringify(seed)}; theme: "emoji" }`);
    expect(boards("s.ts")).toMatchObject([{ status: "ready", rows: ["####", "####"] }]);
    write("e.ts", gameFile(String.raw`\u001b[2J`));
    const { stdout } = run(["show", "e.ts"]);
    expect([stdout.includes("\x1b"), stdout.includes("problem: move 1")]).toEqual([false, true]);
  });

  test("color is off in a pipe, and obeys FORCE_COLOR and NO_COLOR", () => {
    write("c.ts", gameFile("b1"));
    const isColored = (extra: object) => run(["show", "c.ts"], "", extra).stdout.includes("\x1b[");
    expect([{}, { FORCE_COLOR: "1" }, { FORCE_COLOR: "1", NO_COLOR: "1" }].map(isColored)).toEqual([
      false,
      true,
      false,
    ]);
  });

  test("show --watch prints again on each save, and outlives a broken file", async () => {
    write("w.ts", gameFile(""));
    const child = spawn(process.execPath, [command, "show", "w.ts", "--watch"], { cwd, env });
    let output = "";
    for (const stream of [child.stdout, child.stderr]) stream.on("data", (piece) => (output += piece));
    const printed = (text: string) => vi.waitFor(() => expect(output).toContain(text), { timeout: 120_000 });
    try {
      await printed("ready");
      write("w.ts", "type = ;");
      await printed("line 1");
      write("w.ts", gameFile("a1"));
      await printed("lost");
    } finally {
      child.kill("SIGINT");
      await once(child, "exit");
    }
  });

  test.each([
    ["show missing.ts", 1, "missing.ts: no such file"],
    ["show .", 1, "is a folder"],
    ["show empty.ts", 1, "holds no game"],
    ["show broken.ts", 1, "broken.ts: line 2"],
    ["play missing.ts", 1, " init missing.ts"],
    ["play bad.ts --game Other", 1, "no game named Other, only Game"],
    ["check bad.ts", 1, "bad.ts: Game: move 2"],
    ["import huge.txt", 1, "the limit is 16 MB"],
    ["init never.ts --level impossible", 2, "impossible"],
    ["init never.ts --width 3 --height 3 --mines 9", 2, "mines"],
    ["init never.ts --level easy --width 3", 2, "cannot be used with"],
    ["init never.ts --grid hex --wrap", 2, "even"],
    ["init never.ts --grid round", 2, "grid"],
    ["check", 2, "--random"],
    ["shwo", 2, "Did you mean show?"],
  ])("%s fails with a message", (line, code, message) => {
    write("empty.ts", "");
    write("broken.ts", gameFile('"'));
    write("bad.ts", gameFile("b1 z9"));
    if (line.includes("huge")) write("huge.txt", Buffer.alloc(17 * 2 ** 20, "."));
    const { status, stdout, stderr } = run(line.split(" "));
    expect([status, stdout, existsSync(join(cwd, "never.ts"))]).toEqual([code, "", false]);
    expect(stderr).toContain(message);
    expect(stderr).not.toMatch(/^\s+at /m);
  });
});

// util-linux's `script` gives the command a real terminal.
const hasScript = spawnSync("script", ["--version"]).status === 0;

describe.skipIf(!hasScript)("on a terminal", () => {
  test.each([
    ["quit", 0],
    ["SIGTERM", 143],
  ])(
    "a key and a click are saved, looking back changes nothing, and %s restores the terminal",
    async (ending, code) => {
      const { cwd, env, write, read } = user(command, "typescript");
      write("game.ts", gameFile(""));
      const play = `sh -c 'echo $$ > pid; exec "$NODE" "$MAIN" play'; echo "exit $?"; stty -a`;
      const extra = { NODE: process.execPath, MAIN: command, NO_COLOR: "1" };
      const child = spawn("script", ["-qc", play, "/dev/null"], { cwd, env: { ...env, ...extra } });
      const closed = once(child, "close");
      let output = "";
      child.stdout.on("data", (piece) => (output += piece));
      const printed = (text: string) => vi.waitFor(() => expect(output).toContain(text), { timeout: 120_000 });

      await printed("ready");
      child.stdin.write("\x1b[D\x1b[A ");
      await printed("#[1]#");
      child.stdin.write("\x1b[<2;6;4M\x1b[<2;6;4m");
      await printed("[F]1");
      child.stdin.write("<");
      await printed("Next came !a1");
      child.stdin.write("\x1a");
      await printed("this is an earlier board");
      if (ending === "quit") child.stdin.write("q\r");
      else process.kill(Number(read("pid")), ending);
      await closed;

      expect(read("game.ts")).toBe(gameFile("b1 !a1"));
      const [, afterScreen] = output.split("\x1b[?1000l\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l");
      expect(afterScreen).toMatch(new RegExp(`exit ${code}\\b.* icanon .* echo `, "s"));
    },
  );
});

test("without TypeScript, only the commands that compute a board fail", () => {
  const { run } = user(command);
  expect(run(["--version"]).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
  expect(run(["--help"]).stdout).toContain("Exit codes");
  expect(run(["init"]).status).toBe(0);
  expect(run(["import", "-"], "*.\n..").stdout).toContain('"*.",');
  expect(run(["show", "game.ts"])).toMatchObject({ status: 1, stderr: expect.stringContaining("npm install") });
});
