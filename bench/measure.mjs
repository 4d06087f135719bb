// The measurements of one file, and of the stages of one game.
import { readFileSync } from "node:fs";
import { openEditor } from "../test/support/editor.mjs";
import { boardFile, boardType, gameType, IMPORT } from "../test/support/games.mjs";

/** @typedef {import("../test/support/workspace.mjs").Workspace} Workspace */
/** @typedef {import("../test/support/workspace.mjs").Version} Version */
/** @typedef {{ instantiations: number, check: number, megabytes: number, cold: number, edit: number }} Sample */

/**
 * The most memory that a process has held. Only Linux tells.
 * @type {(pid: number | undefined) => number}
 */
function peakMegabytes(pid) {
  if (process.platform !== "linux") return Number.NaN;
  return Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]) / 1024;
}

/**
 * One `tsc` run and one editor session on a file whose second line is `type Board = …`.
 * @type {(workspace: Workspace, version: Version, text: string) => Promise<Sample>}
 */
export async function sample(workspace, version, text) {
  const { errors, instantiations, milliseconds } = workspace.check(version, text);
  if (errors.length > 0) throw new Error(errors.join("\n"));

  const name = { line: 1, character: 6 };
  const start = performance.now();
  const editor = await openEditor(workspace, version, text);
  const hover = await editor.hover(name);
  const cold = performance.now() - start;
  const megabytes = peakMegabytes(editor.pid);

  // A keystroke at the end of the moves, which is also the end of the line's last string.
  const edited = performance.now();
  await editor.insert({ line: 1, character: text.split("\n")[1]?.lastIndexOf('"') ?? 0 }, " ");
  await editor.hover(name);
  const edit = performance.now() - edited;
  await editor.close();

  if (!hover.includes("status")) throw new Error(`not a board: ${hover}`);
  return { instantiations, check: milliseconds, megabytes, cold, edit };
}

/**
 * The instantiations of each stage. Placing and parsing are run alone. Playing is what the game's status costs beyond
 * those two, and drawing is what the board costs beyond the status.
 * @type {(workspace: Workspace, version: Version, setup: import("../test/support/games.mjs").Setup, size: number[], moves: string) => number[]}
 */
export function stages(workspace, version, setup, [width, height, mines], moves) {
  /** @type {(type: string) => number} */
  const cost = (type) => workspace.check(version, `${IMPORT}\nexport type Result = ${type};`).instantiations;
  const pairs = `T.RandomsBitsPair<${setup.seed}, ${width}, ${height}, ${mines}, [4, 4], "opening">`;
  const placing = cost(`T.SetBomb<${width}, ${height}, ${pairs}>["mines"]`);
  const parsing = cost(`import("./node_modules/typesweeper/dist/game/script.js").ReadScript<"${moves}", 60000>`);
  const status = cost(`T.Status<${gameType(setup, moves)}>`);
  const whole = workspace.check(version, boardFile(boardType(setup, moves))).instantiations;
  return [placing, parsing, status - placing - parsing, whole - status];
}
