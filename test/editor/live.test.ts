// What a player sees in real VS Code. Run by `npm run test:editor`; SHOTS=folder keeps pictures.
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { hint, newGame, play, rows } from "../../src/mirror/index.js";
import { project, ROOT } from "../compiler/projects.js";
import { sweepingMoves } from "../support/games.mjs";
import { endOfMoves, lineOf, rowsOn } from "./screen.mjs";
import { eventually, startVsCode, type Window } from "./window.mjs";

let code: Awaited<ReturnType<typeof startVsCode>>;
let window: Window;
beforeAll(async () => {
  code = await startVsCode();
});
afterEach(({ task }) => task.result?.state === "fail" && window?.shoot(`failed-${task.id}`));
afterAll(() => code?.close());

function openFor(folder: string) {
  beforeAll(async () => {
    window = await code.openFolder(folder);
  });
  afterAll(() => window?.page.close());
}

const goToMoves = (folder, name) => window.open(name, ...endOfMoves(readFileSync(join(folder, name), "utf8")));

/** Waits until the whole board of `game` is on the screen, with its status, and `check` holds there too. */
const seen = (game, check = (_lines) => {}) =>
  eventually(async () => {
    const lines = await window.lines();
    expect(rowsOn(lines)).toEqual(rows(game));
    expect(lineOf(lines, "_game")).toContain(game.status);
    expect(lineOf(lines, "__")).toMatch(/a.b.c/);
    check(lines);
  });

describe("a fresh clone, with nothing installed", () => {
  const folder = project();
  for (const path of [".vscode", "examples", "src", "package.json", "tsconfig.json"]) {
    cpSync(join(ROOT, path), join(folder, path), { recursive: true });
  }
  openFor(folder);
  const start = play(newGame({ level: "beginner", seed: 42 }), "e5");

  test("examples/live.ts shows its board, and follows each key", async () => {
    await goToMoves(folder, "examples/live.ts");
    await seen(start);
    await window.keyboard.type("?");
    await seen(start, (lines) => expect(lineOf(lines, "_says")).toContain(`${hint(start).cell} is safe`));
    await window.keyboard.type(" a1");
    await seen(start, (lines) => expect(lineOf(lines, "_01")).toContain('"[▒]'));
    await window.keyboard.type(" ");
    await seen(play(start, "a1"));
    expect(await window.underlines()).toBe(0);
  });

  test("a bad move is named and underlined until it is taken back", async () => {
    await window.keyboard.type("3e ");
    await seen(play(start, "a1"), (lines) => expect(lineOf(lines, "_says")).toContain("(3e) is not a move"));
    await eventually(async () => expect(await window.underlines()).toBeGreaterThan(0));
    await window.shoot("bad-move");
    for (const _ of "3e ") await window.keyboard.press("Backspace");
    await eventually(async () => expect(await window.underlines()).toBe(0));
  });

  test.each(["light", "dark"])("the board stands out in the %s theme", async (colorScheme) => {
    await window.page.emulateMedia({ colorScheme });
    const brightness = (locator, property) =>
      locator.evaluate((element, name) => Number(/\d+, (\d+)/.exec(getComputedStyle(element)[name])[1]), property);
    await eventually(async () => {
      const text = await brightness(window.page.locator(".view-line span span", { hasText: "playing" }), "color");
      const ground = await brightness(window.page.locator(".editor-instance .monaco-editor"), "backgroundColor");
      expect(colorScheme === "dark" ? text - ground : ground - text).toBeGreaterThan(180);
    });
    await window.shoot(colorScheme);
  });
});

describe("a project after init --live", () => {
  const folder = project();
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(ROOT, join(folder, "node_modules/typesweeper"), "junction");
  writeFileSync(join(folder, "package.json"), "{}");
  const init = ["init", "game.ts", "--live", "--level", "expert", "--seed", "1"];
  execFileSync(process.execPath, [join(ROOT, "dist/cli/main.js"), ...init], { cwd: folder });

  const HOVERS = [
    ["beginner", "e5 ?", "hint"],
    ["expert", "e5", "playing"],
    ["expert", "e5 3e", "(3e) is not a move"],
  ];
  const games = HOVERS.map(
    ([level, moves], i) => `export type Game${i} = Minesweeper<{ level: "${level}" }, "${moves}">;`,
  );
  writeFileSync(join(folder, "hovers.ts"), ['import type { Minesweeper } from "typesweeper";', ...games].join("\n"));
  openFor(folder);

  const setup = { level: "expert", seed: 1 };
  const moves = sweepingMoves(setup);
  const gameAt = (count) => play(newGame(setup), moves.slice(0, count));

  test.each(HOVERS)("the hover on %s after %j has %j in sight", async (level, moves, wanted) => {
    await window.open("hovers.ts", 2 + HOVERS.findIndex((each) => each[0] === level && each[1] === moves), 14);
    await eventually(async () => {
      const lines = await window.hover();
      expect(lines.join("\n")).toContain(wanted);
      if (level === "beginner") expect(rowsOn(lines)).toEqual(rows(play(newGame({ level }), moves)));
    });
    await window.shoot(`hover-${level}-${moves.length}`);
  });

  test("neither a hint, the odds nor a loss moves the board", async () => {
    await goToMoves(folder, "game.ts");
    const rowsAt = (lines) => ["_01", "_16"].map((name) => lines.indexOf(lineOf(lines, name)));
    const begun = `${moves.slice(0, 4).join(" ")} `;
    await window.keyboard.type(begun);
    await seen(gameAt(4));
    const places = rowsAt(await window.lines());
    const mine = [...gameAt(4).field.mines].at(-1);
    for (const [keys, wanted] of [
      ["?", "safe"],
      ["%", "chance of a mine"],
      [`${mine} `, "risk"],
    ]) {
      await window.keyboard.type(keys);
      await eventually(async () => {
        const lines = await window.lines();
        expect([lineOf(lines, "_says"), rowsAt(lines)]).toEqual([expect.stringContaining(wanted), places]);
      });
      await window.shoot(`says-${wanted}`);
      for (const _ of keys) await window.keyboard.press("Backspace");
    }
    for (const _ of begun) await window.keyboard.press("Backspace");
  });

  test("a whole Expert game is won by keyboard, with the board and the last move always in view", async () => {
    await seen(gameAt(0));
    // Fewer than a line holds, so that the screen is read at every height that the moves reach.
    const STRIDE = 10;
    for (let count = 0; count < moves.length; count += STRIDE) {
      const typed = moves.slice(count, count + STRIDE);
      await window.keyboard.type(`${typed.join(" ")} `);
      await seen(gameAt(count + STRIDE), (lines) =>
        expect(lines.join("").replaceAll(" ", "")).toContain(`${typed.join("")}\`>`),
      );
    }
    expect(gameAt(moves.length).status).toBe("won");
    await window.shoot("expert-won");
  });

  test("a window of 1280×720 holds the board and the moves", async () => {
    await window.page.setViewportSize({ width: 1280, height: 720 });
    for (const _ of `${moves.at(-1)} `) await window.keyboard.press("Backspace");
    await seen(gameAt(moves.length - 1), (lines) => expect(lines.join("")).toContain("`>;"));
    await window.shoot("small");
  });
});
