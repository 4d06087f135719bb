// The measurements: the compiler's count, and the wait in an editor and in the command.
import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { GameReader, loadCompiler } from "../dist/compiler/index.js";
import { hoverFileText } from "../dist/formats/game-text.js";
import { liveFileText } from "../dist/formats/live-text.js";
import { openEditor } from "../test/support/editor.mjs";
import { packageOf, ROOT } from "../test/support/workspace.mjs";

/** @typedef {import("../test/support/workspace.mjs").Workspace} Workspace */
/** @typedef {import("../test/support/workspace.mjs").Version} Version */
/** @typedef {import("../dist/formats/game-text.js").Literal} Literal */
/** @typedef {{ setup: import("../test/support/games.mjs").Setup, moves: string[] }} Played */

/** @type {(numbers: number[]) => number} */
const median = (numbers) => numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length / 2)] ?? Number.NaN;

/** @type {(work: () => unknown) => Promise<number>} */
async function milliseconds(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/**
 * The most memory that a process has held. Only Linux tells.
 * @type {(pid: number | undefined) => number}
 */
function peakMegabytes(pid) {
  if (process.platform !== "linux") return Number.NaN;
  return Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]) / 1024;
}

/**
 * Counted by the fastest compiler. The others differ by a few dozen.
 * @type {(workspace: Workspace, text: string) => number}
 */
export function instantiations(workspace, text) {
  const report = workspace.check("7.1", text);
  if (report.errors.length > 0) throw new Error(report.errors.join("\n"));
  return report.instantiations;
}

/** A compiler in JavaScript speeds up over its first answers, so half as many edits again go before the timed ones. */
const warmUps = (/** @type {number} */ edits) => Math.floor(edits / 2);

/**
 * Opens a file whose second line is `type Board = …` in an editor. Each edit is a space at the end of the line's last
 * string, and then a hover.
 * @type {(workspace: Workspace, version: Version, text: string, edits: number) => Promise<{ cold: number, megabytes: number, edit: number }>}
 */
export async function hovers(workspace, version, text, edits) {
  const end = { line: 1, character: text.split("\n")[1]?.lastIndexOf('"') ?? 0 };
  const start = performance.now();
  const editor = await openEditor(workspace, version, text);
  async function hover() {
    const shown = await editor.hover({ line: 1, character: 6 });
    if (!shown.includes("status") || shown.includes("problem")) throw new Error(`not a good board: ${shown}`);
  }

  try {
    await hover();
    const [cold, megabytes] = [performance.now() - start, peakMegabytes(editor.pid)];
    const times = [];
    for (let edit = 0; edit < warmUps(edits) + edits; edit++) {
      times.push(await milliseconds(() => editor.insert(end, " ").then(hover)));
    }
    return { cold, megabytes, edit: median(times.slice(-edits)) };
  } finally {
    await editor.close();
  }
}

/**
 * From a key to the live board's hints, for the last keys of a game, which are its dearest.
 * @type {(workspace: Workspace, version: Version, game: Played, edits: number) => Promise<number>}
 */
export async function liveKeystroke(workspace, version, { setup, moves }, edits) {
  const whole = liveFileText(/** @type {Literal} */ (setup), moves.join(" "));
  const end = whole.lastIndexOf("`");
  const start = end - warmUps(edits) - edits;
  const before = whole.slice(0, start).split("\n");
  const editor = await openEditor(workspace, version, whole.slice(0, start) + whole.slice(end));
  await editor.hints();

  const times = [];
  for (const [index, key] of [...whole.slice(start, end)].entries()) {
    const at = { line: before.length - 1, character: (before.at(-1)?.length ?? 0) + index };
    times.push(await milliseconds(() => editor.insert(at, key).then(editor.hints)));
  }
  const [status] = await editor.hints();
  await editor.close();
  if (!status?.includes("won")) throw new Error(`the live game is not won: ${status}`);
  return median(times.slice(-edits));
}

/**
 * A click in the terminal or the playground, for the last moves of a game, on the checker that played the move before.
 * @type {(workspace: Workspace, version: Version, game: Played, clicks: number) => Promise<number>}
 */
export async function click(workspace, version, { setup, moves }, clicks) {
  const folder = join(workspace.folder, version);
  mkdirSync(join(folder, "node_modules"), { recursive: true });
  symlinkSync(join(ROOT, "node_modules", packageOf(version)), join(folder, "node_modules/typescript"), "junction");
  const compiler = await loadCompiler(folder);
  const reader = new GameReader(compiler);
  /** @type {(count: number) => string} */
  const statusAfter = (count) => {
    const text = hoverFileText(/** @type {Literal} */ (setup), moves.slice(0, count).join(" "));
    return reader.read({ path: join(folder, "game.ts"), text }, "last").board.status;
  };

  const times = [];
  for (let count = moves.length - warmUps(clicks) - clicks - 1; count <= moves.length; count++) {
    times.push(await milliseconds(() => statusAfter(count)));
  }
  const status = statusAfter(moves.length);
  reader.close();
  compiler.close();
  if (status !== "won") throw new Error(`the clicked game is ${status}`);
  return median(times.slice(-clicks));
}
