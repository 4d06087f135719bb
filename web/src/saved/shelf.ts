import { type Entry, type Notes, newKey, readEntries, readEntry, type Store, writeEntry } from "./entries.js";
import { cutsLines, holds, keystrokeAt, makesMove, movesIn, stretchesOf } from "./versions.js";

/** What a step of the browser's history keeps beside its link, to lead back to the game as it is now. */
export interface Bookmark {
  /** The entry's `id`. */
  readonly key: string;
  readonly borrowed?: boolean | undefined;
  /** The browser would not store it, so the link is the only copy. */
  readonly isRefused?: boolean;
}

/** A text, and whose it is. */
export type Version = Pick<Entry, "text" | "borrowed">;

/**
 * One tab's hand on the recent games. No saved move is lost unless the player removes that game: every change is a new
 * entry, and an old one goes only where
 *
 * - the new one holds it: it is the same file with further moves;
 * - it is this tab's draft: a text that made no move, as after an undo or half-way through a new seed; or
 * - it is a new game that nobody played.
 */
export class Shelf {
  #shown: Version = { text: "" };
  #entry: Entry | undefined;
  #isDraft = false;
  /** The word that is being typed: `n1` may be a move, or the start of `n16`. */
  #word: { readonly textBefore: string; readonly end: number } | undefined;
  /** Whose the text is after an undo or redo has crossed the start of a game, by the texts on both sides. */
  #crossings = new Map<string, boolean | undefined>();
  /** `stretchesOf` each entry's text, by key. */
  #stretches = new Map<string, string[]>();

  constructor(readonly store: Store) {}

  list(): Entry[] {
    return readEntries(this.store);
  }

  /** The entry of the text that this tab shows, unless that is only being looked at. */
  get entry(): Entry | undefined {
    return this.#entry;
  }

  get bookmark(): Bookmark | undefined {
    const entry = this.#entry;
    return entry && { key: entry.id, borrowed: entry.borrowed, isRefused: this.store.isRefused(entry.key) };
  }

  /** An entry as it is now: some tab may have played on since it was read. */
  follow(entry: Entry): Entry | undefined {
    const entries = this.list();
    const stretches = stretchesOf(entry.text);
    return (
      entries.find(({ id }) => id === entry.id) ??
      entries.find((other) => isSameOwner(other, entry) && holds(this.#stretchesOf(other), stretches))
    );
  }

  /** The game that an address stands for. */
  locate(bookmark: Bookmark | undefined, linked: string | undefined): Version | undefined {
    const entries = this.list();
    const kept = bookmark?.isRefused ? undefined : entries.find(({ id }) => id === bookmark?.key);
    if (kept || linked === undefined) return kept;
    // A link with only the opening in it, such as a shared Daily, brings nobody's play.
    const version = { text: linked, borrowed: bookmark ? bookmark.borrowed : movesIn(linked).length > 1 };
    if (bookmark?.isRefused) return this.#put(version);
    return entries.find(({ text, borrowed }) => text === linked && !borrowed) ?? version;
  }

  /** This tab now shows another game. Nothing is written: to look at a game is not to make it one's own. */
  show({ text, borrowed }: Version): void {
    this.#finishWord();
    this.#shown = { text, borrowed };
    this.#entry = this.list().find((entry) => entry.text === text && isSameOwner(entry, this.#shown));
    this.#isDraft = false;
    this.#crossings.clear();
  }

  /** The same, and the game becomes the latest. */
  resume(version: Version): void {
    this.show(version);
    this.#entry = this.#put(this.#shown, { untouched: this.#entry?.untouched });
  }

  /** The file now holds a new game of the player's own. */
  begin(text: string, { untouched = true } = {}): void {
    this.#finishWord();
    this.#crossings.set(crossing(text, this.#shown.text), this.#shown.borrowed);
    this.#crossings.set(crossing(this.#shown.text, text), false);
    const isKept = this.list().some((entry) => entry.text === text && !entry.borrowed && !entry.untouched);
    this.#shown = { text };
    this.#entry = this.#put(this.#shown, { untouched: untouched && !isKept, isFinished: false });
    this.#isDraft = false;
  }

  /** Saves any other change of the file. */
  edit(text: string): void {
    const before = this.#shown;
    // An empty file is no work, and a reload then brings back the game that it held.
    if (text === before.text || text.trim() === "") return;
    const typedAt = keystrokeAt(before.text, text);
    if (typedAt !== this.#word?.end) this.#finishWord();
    const textBefore = this.#word?.textBefore ?? before.text;
    this.#word = typedAt === undefined ? undefined : { textBefore, end: typedAt + 1 };

    const step = crossing(before.text, text);
    this.#shown = { text, borrowed: this.#crossings.has(step) ? this.#crossings.get(step) : before.borrowed };
    if (cutsLines(before.text, text) || this.#crossings.has(step)) this.#isDraft = false;
    this.#save(this.#word === undefined && makesMove(before.text, text));
  }

  /** Adds to the entry of the text that this tab shows, unless another tab has replaced or removed it. */
  note(notes: Notes): void {
    const stored = this.#entry && readEntry(this.store, this.#entry.key);
    if (!stored) return;
    this.#entry = { ...stored, ...notes };
    if (JSON.stringify(this.#entry) !== JSON.stringify(stored)) writeEntry(this.store, this.#entry);
  }

  /** Removes these entries as they are now, and gives the way to restore them. */
  remove(entries: readonly Entry[]): () => void {
    const ids = new Set(entries.map((entry) => this.follow(entry)?.id));
    const removed = this.list().filter(({ id }) => ids.has(id));
    for (const entry of removed) this.#drop(entry);
    return () => {
      for (const entry of removed) writeEntry(this.store, entry);
    };
  }

  #finishWord(): void {
    const word = this.#word;
    this.#word = undefined;
    const isStored = this.#entry && readEntry(this.store, this.#entry.key);
    if (word && isStored) this.#save(makesMove(word.textBefore, this.#shown.text));
  }

  /** Saves the shown text in the draft's place. It is a draft too if it made no move, and replaced nothing else. */
  #save(hasNewMove: boolean): void {
    const draft = this.#isDraft ? this.#entry : undefined;
    const isFinished = this.#word === undefined;
    const takesOver = this.#heldBy(this.#shown, isFinished).some(({ key }) => key !== draft?.key);
    this.#entry = this.#put(this.#shown, { draft, isFinished });
    this.#isDraft = !hasNewMove && !takesOver;
  }

  /** The entries that a version makes needless. One that is not finished can stand only for the very same text. */
  #heldBy(version: Version, isFinished: boolean): Entry[] {
    const stretches = stretchesOf(version.text);
    const isHeld = (entry: Entry) =>
      isFinished ? holds(stretches, this.#stretchesOf(entry)) : entry.text === version.text;
    return this.list().filter((entry) => isSameOwner(entry, version) && isHeld(entry));
  }

  #put(version: Version, { draft, untouched, isFinished = true }: Putting = {}): Entry {
    const entries = this.list();
    const held = this.#heldBy(version, isFinished);
    const [earlier] = held;
    const same = held.find(({ text }) => text === version.text);
    const key = newKey();
    const entry: Entry = {
      ...version,
      key,
      id: (held.find(({ id }) => id !== draft?.id) ?? draft)?.id ?? key,
      // A clock that is set back must not bury the latest game.
      time: Math.max(Date.now(), (entries[0]?.time ?? 0) + 1),
      untouched,
      summary: same?.summary ?? (earlier?.summary && { ...earlier.summary, progress: undefined }),
      clock: earlier?.clock,
    };
    const isStored = writeEntry(this.store, entry);
    const needless = entries.filter((other) => other.untouched || other.key === draft?.key);
    for (const other of [...held, ...needless]) if (isStored || this.store.isRefused(other.key)) this.#drop(other);
    return entry;
  }

  #drop({ key }: Entry): void {
    this.store.forget(key);
    this.#stretches.delete(key);
  }

  #stretchesOf({ key, text }: Entry): string[] {
    const stretches = this.#stretches.get(key) ?? stretchesOf(text);
    this.#stretches.set(key, stretches);
    return stretches;
  }
}

interface Putting {
  readonly draft?: Entry | undefined;
  readonly untouched?: boolean | undefined;
  readonly isFinished?: boolean;
}

const isSameOwner = (one: Version, other: Version): boolean => Boolean(one.borrowed) === Boolean(other.borrowed);
const crossing = (from: string, to: string): string => `${from}\0${to}`;
