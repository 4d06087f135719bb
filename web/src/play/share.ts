import type { Played } from "../compiler/reading.js";
import { gameFile } from "../new-game.js";
import { mention, notify } from "../notice.js";
import { linkTo } from "./address.js";
import { dailyOf, dailyTitle } from "./summary.js";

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

async function copy(what: string, text: Promise<string>): Promise<void> {
  const [made, written] = await Promise.allSettled([text, writeToClipboard(text)]);
  if (made.status === "rejected") notify((made.reason as Error).message);
  else if (written.status === "rejected") notify(`The browser refused to copy, so take it from here: ${made.value}`);
  else mention(`${what} is copied.`);
}

export const copyLink = (text: string): Promise<void> => copy("The link to this game", linkTo(text));

/** A line about a Daily that was won. Its link leads to the start of that board, so it gives nothing away. */
export function copyResult(played: Played, score: string): void {
  const daily = dailyOf(played);
  if (!daily) return;
  const line = (link: string) => `typesweeper ${dailyTitle(daily)}: ${score}. ${link}`;
  void copy("Your result", linkTo(gameFile(daily)).then(line));
}
