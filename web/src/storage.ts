// What the page remembers between visits. A browser may refuse storage; the page then only forgets.

export function recall(key: string): string | undefined {
  try {
    return localStorage.getItem(`typesweeper:${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(key: string, value: string): void {
  try {
    localStorage.setItem(`typesweeper:${key}`, value);
  } catch {
    // Storage is full or forbidden.
  }
}
