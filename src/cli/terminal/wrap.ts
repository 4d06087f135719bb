import { stripVTControlCharacters } from "node:util";

/** Fills lines with words, a space between them. A word is never cut, and its color codes take no room. */
export function wrapWords(words: readonly string[], width: number): string[] {
  const lines: string[] = [];
  let used = Number.POSITIVE_INFINITY;
  for (const word of words) {
    const length = stripVTControlCharacters(word).length;
    const fits = used + 1 + length <= width;
    lines.push(fits ? `${lines.pop()} ${word}` : word);
    used = fits ? used + 1 + length : length;
  }
  return lines;
}

/** Wraps text that has no color codes. A word that is longer than a line is cut. */
export const wrap = (text: string, width: number): string[] =>
  wrapWords(text.match(new RegExp(`\\S{1,${Math.max(1, width)}}`, "gu")) ?? [], width);
