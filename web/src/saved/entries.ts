// The stored form of the recent games: one key for each version of a game file.

/** The browser's storage, as storage.ts offers it. A value that the browser refuses lasts as long as the tab. */
export interface Store {
  keysFrom(start: string): string[];
  recall(key: string): string | undefined;
  remember(key: string, value: string): boolean;
  forget(key: string): void;
  isRefused(key: string): boolean;
}

export interface Entry extends Notes {
  /** The text under a key never changes, so no tab can write over another's moves. */
  readonly key: string;
  /** Passes to the entry that replaces this one. A bookmark follows it. */
  readonly id: string;
  readonly text: string;
  /** When it was saved, in milliseconds since 1970. */
  readonly time: number;
  /** A new game that nobody has played yet. It is kept only until another is saved. */
  readonly untouched?: boolean | undefined;
  /** It goes back to a link that had moves in it, so some are someone else's. */
  readonly borrowed?: boolean | undefined;
}

/** What is added once the compiler has read the text. */
export interface Notes {
  readonly summary?: Summary | undefined;
  readonly clock?: Timing | undefined;
}

export interface Summary {
  readonly title: string;
  readonly progress?: string | undefined;
  /** The same for all versions of one game: its setup. */
  readonly board?: string | undefined;
}

export interface Timing {
  readonly milliseconds: number;
  /** Why this game can set no record. */
  readonly unranked?: string | undefined;
}

const PREFIX = "game:";

export const newKey = (): string => PREFIX + Math.random().toString(36).slice(2);

export function readEntry(store: Store, key: string): Entry | undefined {
  try {
    const entry: Partial<Entry> = JSON.parse(store.recall(key) ?? "");
    const isWhole = typeof entry.text === "string" && typeof entry.time === "number";
    return isWhole ? ({ id: key, ...entry, key } as Entry) : undefined;
  } catch {
    return undefined;
  }
}

/** The latest first. */
export const readEntries = (store: Store): Entry[] =>
  store
    .keysFrom(PREFIX)
    .flatMap((key) => readEntry(store, key) ?? [])
    .sort((one, other) => other.time - one.time);

export const writeEntry = (store: Store, { key, ...entry }: Entry): boolean =>
  store.remember(key, JSON.stringify(entry));

/** A game may also be stored as plain text under `game`. It leaves there only once it is safe in the list. */
export function adoptPlainText(store: Store): void {
  const [text, key] = [store.recall("game"), newKey()];
  if (!text?.trim()) return;
  const isListed = readEntries(store).some((entry) => entry.text === text);
  if (isListed || writeEntry(store, { key, id: key, text, time: Date.now() })) store.forget("game");
}

/** The entries by game, each game's latest version first. */
export function byGame(entries: readonly Entry[]): Entry[][] {
  const games = new Map<string, Entry[]>();
  for (const entry of entries) {
    const board = entry.summary?.board;
    const game = board === undefined ? entry.id : `${Boolean(entry.borrowed)} ${board}`;
    games.set(game, [...(games.get(game) ?? []), entry]);
  }
  return [...games.values()];
}
