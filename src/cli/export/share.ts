// What goes into a standalone file, or a link to the TypeScript Playground.
import { readFileSync } from "node:fs";
import type { Compiler, GameFile } from "../../compiler/index.js";
import { fileOfOne } from "../../formats/exporter.js";
import { otherImportOf } from "../../formats/standalone.js";
import { readGame } from "./game.js";
import { gathered } from "./gather.js";

export const packedEngine = (): string => readFileSync(new URL("../../engine.packed.txt", import.meta.url), "utf8");

/** Why a file with a game is of no use elsewhere as it stands, if it is not. */
function whyNotWhole(text: string): string | undefined {
  // A bot's games mean nothing without the bot.
  if (!/\b(Minesweeper|LiveGame)</.test(text) || /\bextends Bot\b/.test(text)) return undefined;
  if (text.includes("LiveBoard<")) return "A live board needs an editor's settings";
  const other = otherImportOf(text);
  return other && `The file imports "${other}"`;
}

/** The whole file, so that a puzzle keeps its question and a bot its helpers. Failing that, a new file with one game. */
export function textToShare(
  compiler: Compiler,
  file: GameFile,
  name: string | undefined,
  warn: (text: string) => void,
): string {
  if (name !== undefined) return fileOfOne(readGame(compiler, file, name));
  const whole = gathered(compiler, file);
  const obstacle = whyNotWhole(whole);
  if (!obstacle) return whole;
  const text = fileOfOne(readGame(compiler, file, undefined));
  warn(`${obstacle}, so this holds only the last game, to play in the hover.`);
  return text;
}
