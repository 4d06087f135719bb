// The recent games. Each has a key of its own in storage, and is written over only by its own next step: whatever
// would lose work, such as a new game, a large cut or a tab that has fallen behind, starts another entry.
import { forget, keysFrom, recall, remember } from "../storage.js";

export interface SavedGame {
  readonly key: string;
  /** No two entries have the same text. */
  readonly text: string;
  /** When it was last saved, in milliseconds since 1970. */
  readonly time: number;
  /** A new game that nobody has played yet. It is kept only until another is saved. */
  readonly untouched?: boolean;
  /** Added once the compiler has read the text. */
  readonly summary?: Summary | undefined;
}

export interface Summary {
  readonly title: string;
  readonly progress: string;
}

const PREFIX = "game:";
const MOST_GAMES = 100;
/** Cutting more characters than this in a row leaves the game behind as it was. One move is never more. */
const SMALL_CUT = 8;

/** The text that this tab last saved or opened, and how much has been cut since anything was added. */
let last = { text: "", cut: 0 };

export function savedGame(key: string): SavedGame | undefined {
  try {
    const game: Partial<SavedGame> = JSON.parse(recall(key) ?? "");
    return typeof game.text === "string" && typeof game.time === "number" ? ({ ...game, key } as SavedGame) : undefined;
  } catch {
    return undefined;
  }
}

/** The latest first. */
export function recentGames(): SavedGame[] {
  return keysFrom(PREFIX)
    .flatMap((key) => savedGame(key) ?? [])
    .sort((one, other) => other.time - one.time);
}

export const keepGame = ({ key, ...game }: SavedGame): boolean => remember(key, JSON.stringify(game));
export const dropGame = ({ key }: SavedGame): void => forget(key);

const newKey = (): string => PREFIX + Math.random().toString(36).slice(2);
const holding = (games: readonly SavedGame[], text: string) => games.find((game) => game.text === text);

/** Says that this tab now shows `text`. Nothing is written: to look at someone's game is not to make it one's own. */
export function resume(text: string): SavedGame | undefined {
  last = { text, cut: 0 };
  return holding(recentGames(), text);
}

/** Saves the text as the latest game. */
export function save(text: string, { isNew = false } = {}): SavedGame {
  const games = recentGames();
  const { added, removed } = difference(last.text, text);
  const cut = added > 0 ? 0 : last.cut + removed;
  const losesWork = isNew || removed > SMALL_CUT || (cut > SMALL_CUT && last.cut <= SMALL_CUT);
  // If another tab has played on, no entry holds this tab's last text any more.
  const continued = losesWork ? undefined : holding(games, last.text);
  const entry = holding(games, text) ?? {
    key: continued?.key ?? newKey(),
    summary: continued?.summary,
    untouched: isNew,
  };
  // A clock that is set back must not bury the latest game.
  const game = { ...entry, text, time: Math.max(Date.now(), (games[0]?.time ?? 0) + 1) };
  last = { text, cut };

  if (keepGame(game)) {
    const others = games.filter(({ key }) => key !== game.key);
    others.filter(({ untouched }, index) => untouched || index >= MOST_GAMES - 1).forEach(dropGame);
  }
  return game;
}

export function summarize(text: string, summary: Summary): void {
  const game = holding(recentGames(), text);
  if (game && JSON.stringify(game.summary) !== JSON.stringify(summary)) keepGame({ ...game, summary });
}

/** How many characters differ between the start and the end that two texts share. */
function difference(before: string, after: string): { added: number; removed: number } {
  const most = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < most && before[start] === after[start]) start++;
  while (start + end < most && before.at(-1 - end) === after.at(-1 - end)) end++;
  return { added: after.length - start - end, removed: before.length - start - end };
}

/** Version 1.0 kept a single game, as plain text under `game`. It leaves there only once it is safe in the list. */
export function adoptSingleGame(): void {
  const text = recall("game");
  if (!text?.trim()) return;
  if (holding(recentGames(), text) || keepGame({ key: newKey(), text, time: Date.now() })) forget("game");
}
