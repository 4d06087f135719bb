import { execSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { parse } from "jsonc-parser";
import { describe, expect, test } from "vitest";
import { HINTS, liveSettings, mergeSettings, settingsText } from "../../src/cli/vscode/settings.js";
import { dailyGame } from "../../src/formats/daily.js";
import { newGame, play, rows } from "../../src/mirror/index.js";
import { ROOT } from "../compiler/projects.js";
import { install, user } from "./installed.js";

const command = install();
const SETTINGS = ".vscode/settings.json";
const wanted = liveSettings("typescript").filter(({ key }) => key !== HINTS.renamed);

describe("VS Code's settings", () => {
  const merge = (text) => mergeSettings(text, liveSettings("typescript"));

  test.each([
    ["nothing", ""],
    ["only a comment", "// mine\n"],
    ["an empty object with a comment", "{\n  // mine\n}\n"],
    ["comments and a last comma", '// top\n{\n    /* mine */\n    "a": [1,2], // one\n    "b": 2, // two\n}\n'],
    ["tabs and CRLF", '{\r\n\t"a": 1 // one\r\n}\r\n'],
    [
      "the same groups",
      '{\n  "[typescript]": {\n    "a": 1 // one\n  },\n  "workbench.colorCustomizations": {\n    "b": "#fff"\n  }\n}',
    ],
  ])("a file with %s keeps every line, and needs nothing the second time", (_, before) => {
    const { text, added } = merge(before);
    expect(added).toEqual(wanted);
    expect(parse(text)).toMatchObject(parse(settingsText(wanted)));
    expect(parse(text)).toMatchObject(parse(before) ?? {});
    expect(text.split("\n")).toEqual(expect.arrayContaining(before.split("\n").filter(Boolean)));
    expect(/[^\r]\n/.test(text)).toBe(!before.includes("\r"));
    expect(merge(text)).toEqual({ text, added: [], declined: [] });
  });

  test("the user's own value stays, and is not overridden for the language or the theme", () => {
    const own = {
      "editor.wordWrap": "off",
      "workbench.colorCustomizations": { "editorInlayHint.typeForeground": "#f00" },
    };
    const { text, declined } = merge(JSON.stringify(own));
    expect(parse(text)).toMatchObject(own);
    expect(text.match(/wordWrap|typeForeground/g)).toHaveLength(2);
    expect(new Set(declined.map(({ key }) => key))).toEqual(
      new Set(["editor.wordWrap", "editorInlayHint.typeForeground"]),
    );
  });

  test.each([
    [{ [HINTS.old]: false }, [], [HINTS.old]],
    [{ [HINTS.renamed]: false }, [], [HINTS.renamed]],
    [{ "[javascript][typescript]": { [HINTS.renamed]: false } }, [], [HINTS.renamed]],
    [{ "[javascript][typescript]": { [HINTS.renamed]: true } }, [], []],
    [{ "[javascript]": { [HINTS.renamed]: false } }, [HINTS.renamed], []],
    [{ "javascript.inlayHints.parameterTypes.enabled": true }, [HINTS.old], []],
  ])("beside %j, the hints are asked for by the name that counts, and never against the user", (own, ...expected) => {
    const { added, declined } = merge(JSON.stringify(own));
    const names = (settings) => settings.map(({ key }) => key).filter((key) => key.includes("parameterTypes"));
    expect([names(added), names(declined)]).toEqual(expected);
  });

  test.each([
    ['{\n  "a": 1\n  "b": 2\n}', "comma expected on line 3"],
    ["[]", "it is not an object of settings"],
    ["null", "it is not an object of settings"],
    ['{ "[typescript]": 3 }', '"[typescript]" is not an object of settings'],
    ['{ "[typescript]": {}, "[typescript]": {} }', '"[typescript]" is there twice'],
  ])("%j is refused", (text, cause) => expect(() => merge(text)).toThrow(cause));
});

describe("init --live", () => {
  test("says what it added, once, and where to type", () => {
    const { run, read } = user(command);
    const { stdout } = run(["init", "--live", "--daily"]);
    expect(read(SETTINGS)).toBe(settingsText(wanted));
    for (const { key } of wanted) expect(stdout).toContain(key);

    const [, line, column] = /code \. --goto game\.ts:(\d+):(\d+)/.exec(stdout);
    expect(
      read("game.ts")
        .split("\n")
        [line - 1].slice(column - 1),
    ).toBe("`>;");
    expect(run(["init", "next.ts", "--live"]).stdout).not.toContain("settings.json");
  });

  test("takes any size that a screen holds, and refuses the others", () => {
    const { run, read, cwd } = user(command);
    const init = (name, size) => run(["init", name, "--live", "--mines", "0", ...size.split(" ")]);
    expect(init("most.ts", "--width 100 --height 40").status).toBe(0);
    expect(read("most.ts")).toMatch(/\[100, 40\].* _40,\n/s);
    expect(init("no.ts", "--width 9 --height 41")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("40 rows, not 41"),
    });
    expect(init("no.ts", "--width 51 --height 9 --theme emoji").stderr).toContain("50 columns of emoji, not 51");
    expect(existsSync(join(cwd, "no.ts"))).toBe(false);
  });

  test("writes a file that Biome, with its defaults, leaves alone", () => {
    const { run, cwd } = user(command);
    run(["init", "--live", "--width", "2", "--height", "1", "--mines", "1"]);
    const biome = join(ROOT, "node_modules/@biomejs/biome/bin/biome");
    expect(spawnSync(process.execPath, [biome, "check", "--error-on-warnings", "game.ts"], { cwd }).status).toBe(0);
  });

  test("says when the user's value hides the board, and when git ignores the settings", () => {
    const { run, write, cwd } = user(command);
    execSync("git init --quiet", { cwd });
    expect(run(["init", "one.ts", "--live"]).stdout).not.toMatch(/Git ignores|does not show/);
    write(".gitignore", ".vscode/*");
    write(SETTINGS, JSON.stringify({ [HINTS.old]: false }));
    expect(run(["init", "two.ts", "--live"]).stdout).toMatch(/does not show.*\nGit ignores/);
  });

  test("leaves a settings file that it cannot read, and prints what belongs in it", () => {
    const { run, read, write, cwd } = user(command);
    mkdirSync(join(cwd, ".vscode"));
    write(SETTINGS, '{ "a": ');
    const { stdout, status } = run(["init", "--live"]);
    expect([status, read(SETTINGS)]).toEqual([0, '{ "a": ']);
    expect(stdout).toMatch(/settings\.json: .* on line 1\. It is left as it is/);
    expect(stdout).toContain(settingsText(wanted));
  });

  test("puts the settings in the project's folder, and none when the file is refused", () => {
    const { run, write, cwd } = user(command);
    write("game.ts", "");
    expect(["game.ts", "game.js", "game.d.ts"].map((name) => run(["init", name, "--live"]).status)).toEqual([1, 1, 1]);
    expect(existsSync(join(cwd, ".vscode"))).toBe(false);

    write("package.json", "{}");
    user(command).run(["init", join(cwd, "games/one.ts"), "--live"]);
    expect([SETTINGS, "games/.vscode"].map((path) => existsSync(join(cwd, path)))).toEqual([true, false]);
  });
});

describe("in a project with a formatter", () => {
  test("all that init and import write is in the project's style", () => {
    const { run, read, write, cwd } = user(command);
    mkdirSync(join(cwd, "node_modules/@biomejs"), { recursive: true });
    symlinkSync(join(ROOT, "node_modules/@biomejs/biome"), join(cwd, "node_modules/@biomejs/biome"), "junction");
    write("biome.json", '{ "javascript": { "formatter": { "quoteStyle": "single", "semicolons": "asNeeded" } } }');
    for (const line of ["init src/hover.ts", "init src/live.ts --live", "init src/bot.ts --bot"]) run(line.split(" "));
    run(["import", "2x1:8", "--out", "src/imported.ts"]);
    expect(read("src/imported.ts")).toContain("from 'typesweeper'\n");
    const check = ["node_modules/@biomejs/biome/bin/biome", "check", "--error-on-warnings", "src", ".vscode"];
    expect(spawnSync(process.execPath, check, { cwd }).status).toBe(0);
  });

  test.each(["process.exit(2)", 'console.log("this file is ignored")'])("one that does %s is passed over", (script) => {
    const { run, read, write, cwd } = user(command);
    run(["init", "plain.ts", "--seed", "1"]);
    mkdirSync(join(cwd, "node_modules/prettier"), { recursive: true });
    write("node_modules/prettier/package.json", '{ "bin": "bin.js" }');
    write("node_modules/prettier/bin.js", `require("fs").writeFileSync("asked", ""); ${script}`);
    expect(run(["init", "--seed", "1"]).status).toBe(0);
    expect([read("asked"), read("game.ts")]).toEqual(["", read("plain.ts")]);
  });
});

test("init --daily writes the playground's board of the day, opened", () => {
  const { run, boards } = user(command, "typescript");
  const days = [new Date()];
  run(["init", "--daily", "--level", "easy"]);
  days.push(new Date());
  const expected = days
    .map((day) => dailyGame("easy", day))
    .map(({ setup, moves }) => rows(play(newGame(setup), moves)));
  expect(expected).toContainEqual(boards("game.ts")[0].rows);
  expect(run(["init", "other.ts", "--daily", "--seed", "1"]).status).toBe(2);
});

test.each([
  ["installed", true, "npx typesweeper play "],
  ["not installed", false, "node "],
])("init's advice works as typed where the package is %s", (_, isInstalled, start) => {
  const { run, cwd, boards } = user(command, "typescript");
  if (isInstalled) {
    symlinkSync(dirname(dirname(dirname(command))), join(cwd, "node_modules/typesweeper"), "junction");
    execSync("npm rebuild typesweeper --ignore-scripts", { cwd });
  }
  const [, advice] = /terminal: (.*)/.exec(run(["init", "--", "-it's my game.ts"]).stdout);
  expect(advice.slice(0, start.length)).toBe(start);
  execSync(advice, { cwd, input: "e5\n", env: { ...process.env, npm_config_offline: "true" } });
  expect(boards("./-it's my game.ts")[0].status).not.toBe("ready");
});
