// The game in the address. A link holds the text as it was when the link was made, so each step of the browser's
// history also has a bookmark, which leads a reload or Back to the same game as it is now.
import { decodeGame, encodeGame } from "../../../src/formats/index.js";
import { replaceAddress } from "../address.js";
import { notify } from "../notice.js";
import { type SavedGame, savedGame } from "./saved.js";

type Bookmark = Pick<SavedGame, "key" | "time">;

/** Browsers refuse a page that rewrites its address too often: past this many times in ten seconds, it slows down. */
const BURST = 25;
const RETRY_MS = 1000;

let owned = false;
/** Counts the requests to write the address: only the last may. */
let requests = 0;
let recentWrites = 0;

const bookmark = (): Partial<Bookmark> => history.state ?? {};
const pause = () => new Promise((resolve) => setTimeout(resolve, RETRY_MS));

/** The saved game that this step of the history showed, unless storage was full and the link is newer. */
export function bookmarkedGame(): SavedGame | undefined {
  const { key, time = 0 } = bookmark();
  const game = key === undefined ? undefined : savedGame(key);
  return game && game.time >= time ? game : undefined;
}

/** Whether this step of the history showed a game of the player's own, and not just someone's link. */
export const isBookmarked = (): boolean => bookmark().key !== undefined;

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
export async function showInAddress(text: string, saved: SavedGame | undefined): Promise<void> {
  if (!owned) return;
  const request = ++requests;
  const state: Bookmark | null = saved ? { key: saved.key, time: saved.time } : null;
  // The link takes a moment to make, and a reload may come first.
  if (saved?.key !== bookmark().key) replaceAddress(location.href, state);
  if (recentWrites > BURST) await pause();
  // A file too large for a link leaves a bare address.
  const link = await linkTo(text).catch(() => "#");
  while (request === requests && !replaceAddress(link, state)) await pause();
  if (request !== requests) return;
  recentWrites++;
  setTimeout(() => recentWrites--, 10_000);
}

/** While another view or link has the address, a late click must not write over it. */
export function ownAddress(owns: boolean): void {
  owned = owns;
  requests++;
}
