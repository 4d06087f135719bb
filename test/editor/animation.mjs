// `npm run animation`: plays a game in real VS Code, and writes docs/live.gif. It needs ImageMagick besides what
// `npm run test:editor` does. Each frame waits for the compiler's answer, so the pace is the script's own.
import { deepStrictEqual, ok } from "node:assert";
import { execFileSync } from "node:child_process";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { newGame, play, rows } from "../../dist/mirror/index.js";
import { findProgram } from "../support/chromium.mjs";
import { openEditor } from "../support/editor.mjs";
import { sweepingMoves } from "../support/games.mjs";
import { ROOT, Workspace } from "../support/workspace.mjs";
import { endOfMoves, rowsOn } from "./screen.mjs";
import { eventually, startVsCode } from "./window.mjs";

const magick = findProgram("magick", "convert");
if (!magick) throw new Error("There is no ImageMagick on PATH.");

const SETUP = /** @type {const} */ ({ level: "intermediate", seed: 42, noGuess: true });
const [opening = "", ...rest] = sweepingMoves(SETUP);

/** @type {(word: string) => { keys: string; stay: number }[]} */
const keyByKey = (word) => [...`${word} `].map((keys, at) => ({ keys, stay: at < word.length - 1 ? 25 : 80 }));

/** What is typed for each frame, and how many hundredths of a second the frame stays. */
const FRAMES = [
  { keys: "", stay: 100 },
  ...[opening, ...rest.slice(0, 1)].flatMap(keyByKey),
  { keys: "% ", stay: 250 },
  { keys: "? ", stay: 250 },
  ...rest.slice(1).flatMap(keyByKey),
  { keys: "", stay: 300 },
];

const workspace = new Workspace();
const init = ["init", "--live", "--level", SETUP.level, "--seed", `${SETUP.seed}`, "--no-guess"];
execFileSync(process.execPath, [join(ROOT, "dist/cli/main.js"), ...init], { cwd: workspace.folder });
const text = readFileSync(workspace.file, "utf8");
const [line, column] = endOfMoves(text);

// A second compiler gets the same keys, and tells what the screen will show once it has caught up.
const prompter = await openEditor(workspace, "7.1", text);
const code = await startVsCode();
try {
  const window = await code.openFolder(workspace.folder, { viewport: { width: 900, height: 740 } });
  await window.open("game.ts", line, column);
  await window.keyboard.press("Control+b");
  await window.page.addStyleTag({ content: ".cursor { visibility: inherit !important }" });

  // On a busy machine the first coloring runs out of time, and leaves wrong colors.
  await eventually(async () => ok((await window.lines()).join().includes("ready")));
  await window.pick(">Force Retokenize", "Force Retokenize");

  const frames = [];
  let typed = "";
  for (const [index, { keys, stay }] of FRAMES.entries()) {
    await prompter.insert({ line: line - 1, character: column - 1 + typed.length }, keys);
    await window.keyboard.type(keys);
    typed += keys;
    const hints = await prompter.hints();
    await eventually(async () => {
      // Without white space, a line that wraps reads like any other.
      const shown = (await window.lines()).join("").replaceAll(" ", "");
      const between = shown.split(/_+(?:\d\d|game|says)?(?=:)/).slice(1);
      const missing = hints.filter((hint, at) => !between[at]?.startsWith(hint.replaceAll(" ", "")));
      deepStrictEqual(missing, [], `${missing} is not in ${shown}`);
    });
    const path = join(workspace.folder, `node_modules/${index}.png`);
    await window.page.screenshot({ path, clip: { x: 48, y: 35, width: 852, height: 683 } });
    frames.push("-delay", `${stay}`, path);
  }
  deepStrictEqual(rowsOn(await window.lines()), rows(play(newGame(SETUP), typed.replace(/[?%]/g, ""))));

  const target = join(ROOT, "docs/live.gif");
  // With one palette for all frames, each holds only the pixels that changed.
  execFileSync(magick, [...frames, "+dither", "+remap", "-layers", "Optimize", "-loop", "0", target]);
  console.log(`Wrote docs/live.gif, ${Math.round(statSync(target).size / 1000)} kB.`);
} finally {
  await prompter.close();
  await code.close();
  workspace.close();
}
