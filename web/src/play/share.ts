import type { Played } from "../compiler/reading.js";
import { element } from "../dom.js";
import { gameFile } from "../new-game.js";
import { mention, notify } from "../notice.js";
import { linkTo } from "./address.js";
import { capitalized, dailyOf, dailyTitle, sentence } from "./summary.js";

/**
 * Safari lets a page copy only while it handles a click, and a link takes a moment to make. So the copying begins at
 * once, with a promise of the text.
 */
async function writeToClipboard(text: Promise<string>): Promise<void> {
  if (typeof ClipboardItem === "undefined") return navigator.clipboard.writeText(await text);
  const blob = text.then((plain) => new Blob([plain], { type: "text/plain" }));
  // The caller reports a text that could not be made.
  blob.catch(() => {});
  return navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
}

const explain = (error: unknown): void => notify(sentence(capitalized((error as Error).message)));

async function copy(what: string, text: Promise<string>): Promise<void> {
  const [made, written] = await Promise.allSettled([text, writeToClipboard(text)]);
  if (made.status === "rejected") explain(made.reason);
  else if (written.status === "rejected") notify(`The browser refused to copy, so take it from here: ${made.value}`);
  else mention(`${what} is copied.`);
}

export const copyLink = (text: string): Promise<void> => copy("The link to this game", linkTo(text));

/** The packed engine, and what puts a file on top of it. Few need them, so they are loaded on use. */
async function loadPacker() {
  const [formats, { default: engine }] = await Promise.all([
    import("../../../src/formats/standalone.js"),
    import("../../../dist/engine.packed.txt?raw"),
  ]);
  return { ...formats, engine };
}

export function copyPlaygroundLink(text: string): void {
  const link = loadPacker().then(({ typescriptPlaygroundLink, engine }) => typescriptPlaygroundLink(text, engine));
  void copy("The link to the TypeScript Playground", link);
}

export async function saveStandalone(text: string): Promise<void> {
  try {
    const { standaloneText, engine } = await loadPacker();
    const href = `data:text/typescript;charset=utf-8,${encodeURIComponent(`${standaloneText(text, engine)}\n`)}`;
    element("a", { href, download: "minesweeper.ts" }).click();
  } catch (error) {
    explain(error);
  }
}

/** A line about a Daily that was won. Its link leads to the start of that board, so it gives nothing away. */
export function copyResult(played: Played, score: string): void {
  const daily = dailyOf(played);
  if (!daily) return;
  const line = (link: string) => `typesweeper ${dailyTitle(daily)}: ${score}. ${link}`;
  void copy("Your result", linkTo(gameFile(daily)).then(line));
}
