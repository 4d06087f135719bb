// What the page remembers between visits. Every tab shares it, and a browser may refuse to store more, or anything.
import { warn, withdraw } from "./notice.js";

const PREFIX = "typesweeper:";
const NOT_SAVED =
  "Your work is not being saved: the browser's storage is full or turned off. Copy it before you close this tab.";

/** What the browser refused. This tab still recalls it, and tries again at every write. */
const unsaved = new Map<string, string>();

/** The result of using the browser's storage, or `undefined` when that throws. */
export function attempt<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export function recall(key: string): string | undefined {
  return unsaved.get(key) ?? attempt((storage) => storage.getItem(PREFIX + key)) ?? undefined;
}

/** The keys that begin with `start`. */
export function keysFrom(start: string): string[] {
  const stored = (attempt(Object.keys) ?? []).flatMap((key) =>
    key.startsWith(PREFIX) ? key.slice(PREFIX.length) : [],
  );
  return [...new Set([...stored, ...unsaved.keys()])].filter((key) => key.startsWith(start));
}

/** Whether the value was stored. A warning stands for as long as any value is not. */
export function remember(key: string, value: string): boolean {
  unsaved.set(key, value);
  store();
  return !unsaved.has(key);
}

export const isRefused = (key: string): boolean => unsaved.has(key);

export function forget(key: string): void {
  unsaved.delete(key);
  attempt((storage) => storage.removeItem(PREFIX + key));
  store();
}

function store(): void {
  for (const [key, value] of unsaved) {
    attempt((storage) => {
      storage.setItem(PREFIX + key, value);
      unsaved.delete(key);
    });
  }
  if (unsaved.size > 0) warn("storage", NOT_SAVED);
  else withdraw("storage");
}

/** Tells `listener` when another tab remembers or forgets something. */
export function onChangeElsewhere(listener: (key: string, value: string | undefined) => void): void {
  addEventListener("storage", ({ key, newValue }) => {
    if (key?.startsWith(PREFIX)) listener(key.slice(PREFIX.length), newValue ?? undefined);
  });
}
