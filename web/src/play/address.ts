// The game in the address. A link holds the text as it was when the link was made, so each step of the browser's
// history also has a bookmark, which leads a reload or Back to the same game as it is now.
import { decodeGame, encodeGame } from "../../../src/formats/index.js";
import { isAddressUnread, replaceAddress } from "../address.js";
import { notify } from "../notice.js";
import type { Bookmark } from "../saved/shelf.js";
import { attempt } from "../storage.js";

/** Browsers refuse a page that rewrites its address too often: past this many times in ten seconds, it slows down. */
const BURST = 25;
const RETRY_MS = 1000;

let owned = false;
/** Counts the requests to write the address: only the last may. */
let requests = 0;
let recentWrites = 0;

const pause = () => new Promise((resolve) => setTimeout(resolve, RETRY_MS));

/** Where a bookmark waits while the browser refuses to change the address. It is this tab's, and outlasts a reload. */
const WAITING = "typesweeper:bookmark";

export function bookmarkInAddress(): Bookmark | undefined {
  const waiting = attempt(() => JSON.parse(sessionStorage.getItem(WAITING) ?? ""));
  return (waiting?.address === location.href ? waiting.bookmark : history.state) ?? undefined;
}

function write(address: string, bookmark: Bookmark | undefined): boolean {
  const isWritten = replaceAddress(address, bookmark);
  const waiting = JSON.stringify({ address: location.href, bookmark });
  attempt(() => (isWritten ? sessionStorage.removeItem(WAITING) : sessionStorage.setItem(WAITING, waiting)));
  return isWritten;
}

/** The file in a link. A bad link gets a message, and gives none. */
export async function readLink(code: string): Promise<string | undefined> {
  try {
    return await decodeGame(code);
  } catch (error) {
    notify(`${(error as Error).message} The game below is not the one from the link.`);
    return undefined;
  }
}

export async function linkTo(text: string): Promise<string> {
  return new URL(`#game=${await encodeGame(text)}`, location.href).href;
}

/** Puts the file in the address, to share and reload. */
export async function showInAddress(text: string, bookmark: Bookmark | undefined): Promise<void> {
  const request = ++requests;
  const mayWrite = (): boolean => owned && request === requests && !isAddressUnread();
  if (!mayWrite()) return;
  // The link takes a moment to make, and a reload may come first.
  if (bookmark?.key !== bookmarkInAddress()?.key) write(location.href, bookmark);
  if (recentWrites > BURST) await pause();
  // A file too large for a link leaves a bare address.
  const link = await linkTo(text).catch(() => "#");
  while (mayWrite() && !write(link, bookmark)) await pause();
  if (!mayWrite()) return;
  recentWrites++;
  setTimeout(() => recentWrites--, 10_000);
}

/** While another view or link has the address, a late click must not write over it. */
export function ownAddress(owns: boolean): void {
  owned = owns;
  requests++;
}
