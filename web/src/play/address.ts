import { notify } from "../notice.js";
import { recall, remember } from "../storage.js";
import { decodeGame, encodeGame } from "./link.js";

/** Browsers refuse a page that rewrites its address too often: past this many times in ten seconds, it slows down. */
const BURST = 40;

let owned = false;
let latest: string | undefined;
let recentWrites = 0;

/** The file in a link. A bad link gets a message, and gives none. */
export async function readLink(code: string): Promise<string | undefined> {
  try {
    return await decodeGame(code);
  } catch (error) {
    notify(`${(error as Error).message} The game below is not the one from the link.`);
    return undefined;
  }
}

export const lastGame = (): string | undefined => recall("game");

export async function linkTo(text: string): Promise<string> {
  return new URL(`#game=${await encodeGame(text)}`, location.href).href;
}

/** Keeps the file in the address, to share and reload, and in storage, to come back to. */
export async function saveGame(text: string): Promise<void> {
  latest = text;
  remember("game", text);
  if (recentWrites > BURST) await new Promise((resolve) => setTimeout(resolve, 500));
  // A file too large for a link leaves a bare address, so that a reload finds it in storage.
  const link = await linkTo(text).catch(() => "#");
  if (latest !== text || !owned) return;
  recentWrites++;
  setTimeout(() => recentWrites--, 10_000);
  history.replaceState(null, "", link);
}

/** While another view or link has the address, a late click must not write over it. */
export function ownAddress(owns: boolean): void {
  owned = owns;
  latest = undefined;
}
