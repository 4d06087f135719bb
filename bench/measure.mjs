// The measurements: the compiler's count, and the wait in an editor and in the command.
import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { GameReader, loadCompiler } from "../dist/compiler/index.js";
import { hoverFileText } from "../dist/formats/game-text.js";
import { liveFileText } from "../dist/formats/live-text.js";
import { minesLeft, newGame, rows } from "../dist/mirror/index.js";
import { openEditor } from "../test/support/editor.mjs";
import { boardFile, boardType, gameType, IMPORT } from "../test/support/games.mjs";
import { ROOT } from "../test/support/workspace.mjs";
import { median } from "./table.mjs";

/** @typedef {import("../test/support/workspace.mjs").Workspace} Workspace */
/** @typedef {import("../test/support/workspace.mjs").Version} Version */
/** @typedef {import("../dist/formats/game-text.js").Literal} Literal */
/** @typedef {{ setup: import("./cases.mjs").Setup, moves: string[] }} Played */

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

/**
 * Placing is run alone. Playing is what the game's status costs beyond that, and drawing what its board costs beyond
 * the status.
 * @type {(workspace: Workspace, game: Played) => number[]}
 */
export function stages(workspace, { setup, moves }) {
  /** @type {(type: string) => number} */
  const cost = (type) => instantiations(workspace, `${IMPORT}\nexport type Result = ${type};`);
  const start = newGame(setup);
  const size = `${rows(start)[0]?.length}, ${rows(start).length}`;
  const pairs = `T.RandomsBitsPair<${setup.seed}, ${size}, ${minesLeft(start)}, [4, 4], "opening">`;
  const placing = cost(`T.SetBomb<${size}, ${pairs}>["mines"]`);
  const status = cost(`T.Status<${gameType(setup, moves.join(" "))}>`);
  const whole = instantiations(workspace, boardFile(boardType(setup, moves.join(" "))));
  return [placing, status - placing, whole - status];
}

/** A compiler in JavaScript speeds up over its first answers, so half as many edits again go before the timed ones. */
const warmUps = (/** @type {number} */ edits) => Math.floor(edits / 2);

/**
 * Opens a file whose second line is `type Board = …` in an editor for each workspace. Each edit is a space at the end of
 * the line's last string, and then a hover. The editors take turns, so that a slow spell of the machine slows all.
 * @type {(workspaces: Workspace[], version: Version, text: string, edits: number) => Promise<{ cold: number, megabytes: number, edit: number }[]>}
 */
export async function hovers(workspaces, version, text, edits) {
  const end = { line: 1, character: text.split("\n")[1]?.lastIndexOf('"') ?? 0 };
  /** @param {import("../test/support/editor.mjs").Editor} editor */
  async function hover(editor) {
    const shown = await editor.hover({ line: 1, character: 6 });
    if (!shown.includes("status") || shown.includes("problem")) throw new Error(`not a good board: ${shown}`);
  }

  const sessions = [];
  for (const workspace of workspaces) {
    const start = performance.now();
    const editor = await openEditor(workspace, version, text);
    await hover(editor);
    const cold = performance.now() - start;
    sessions.push({ editor, cold, megabytes: peakMegabytes(editor.pid), times: /** @type {number[]} */ ([]) });
  }
  for (let edit = 0; edit < warmUps(edits) + edits; edit++) {
    for (const { editor, times } of sessions) {
      times.push(await milliseconds(() => editor.insert(end, " ").then(() => hover(editor))));
    }
  }
  for (const { editor } of sessions) await editor.close();
  return sessions.map(({ cold, megabytes, times }) => ({ cold, megabytes, edit: median(times.slice(-edits)) }));
}

/**
 * From a key to the live board's hints, for the last keys of a game, which are its dearest.
 * @type {(workspace: Workspace, version: Version, game: Played, edits: number) => Promise<number>}
 */
export async function liveKeystroke(workspace, version, { setup, moves }, edits) {
  const whole = liveFileText(/** @type {Literal} */ (setup), rows(newGame(setup)).length, moves.join(" "));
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
 * A click in the terminal or the playground, for the last moves of a game: on the checker that played the move before,
 * and on a new one, which replays them all.
 * @type {(workspace: Workspace, version: Version, game: Played, clicks: number) => Promise<{ kept: number, replayed: number }>}
 */
export async function click(workspace, version, { setup, moves }, clicks) {
  const folder = join(workspace.folder, `${version}-${moves.length}`);
  const home = join(ROOT, "node_modules", version === "7.1" ? "typescript" : `typescript-${version}`);
  mkdirSync(join(folder, "node_modules"), { recursive: true });
  symlinkSync(home, join(folder, "node_modules/typescript"), "junction");
  const compiler = await loadCompiler(folder);
  /** @type {(reader: GameReader, count: number) => string} */
  const statusAfter = (reader, count) => {
    const text = hoverFileText(/** @type {Literal} */ (setup), moves.slice(0, count).join(" "));
    return reader.read({ path: join(folder, "game.ts"), text }, "last").board.status;
  };

  const reader = new GameReader(compiler);
  const [kept, replayed] = /** @type {[number[], number[]]} */ ([[], []]);
  const first = moves.length - warmUps(clicks) - clicks;
  statusAfter(reader, first);
  for (let count = first + 1; count <= moves.length; count++) {
    const fresh = new GameReader(compiler);
    kept.push(await milliseconds(() => statusAfter(reader, count)));
    replayed.push(await milliseconds(() => statusAfter(fresh, count)));
    fresh.close();
  }
  const status = statusAfter(reader, moves.length);
  reader.close();
  compiler.close();
  if (status !== "won") throw new Error(`the clicked game is ${status}`);
  return { kept: median(kept.slice(-clicks)), replayed: median(replayed.slice(-clicks)) };
}
