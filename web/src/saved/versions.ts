// How two texts of a game file relate. A text is saved before the compiler has read it, so this goes by words alone.
import { verbOf } from "../../../src/mirror/internal.js";

/** A comment, or a word. Quotes, commas and square brackets change as a list of moves grows, so they only separate. */
const WORD = /(?<!\S)\/\/.*|[<>]|[^\s,;"'`[\]<>?%]+/g;
const MOVE = /^([!+]?[a-z]{1,2}\d+|\*|sweep)$/i;

const wordsOf = (text: string): string[] => text.match(WORD) ?? [];
const isMove = (word: string): boolean => MOVE.test(word) || verbOf(word) !== undefined;

export const movesIn = (text: string): string[] => wordsOf(text).filter(isMove);

/** Each word that is no move, with the moves after it: `Game<Setup, "e5 a1">` is `Game `, `< `, `Setup e5 a1 `, `> `. */
export function stretchesOf(text: string): string[] {
  const stretches: string[] = [];
  for (const word of wordsOf(text)) stretches.push(`${isMove(word) ? (stretches.pop() ?? "") : ""}${word} `);
  return stretches;
}

/** Whether one text is the other with further moves, or with none. Then nothing is lost with the other. */
export const holds = (one: readonly string[], other: readonly string[]): boolean =>
  one.length === other.length && other.every((stretch, index) => one[index]?.startsWith(stretch));

/** Where two texts part, and how many characters stand between that and the end that they share. */
function difference(before: string, after: string): { start: number; added: number; removed: number } {
  const most = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < most && before[start] === after[start]) start++;
  while (start + end < most && before.at(-1 - end) === after.at(-1 - end)) end++;
  return { start, added: after.length - start - end, removed: before.length - start - end };
}

/** Where one character of a word was typed, if that is the whole change. */
export function keystrokeAt(before: string, after: string): number | undefined {
  const { start, added, removed } = difference(before, after);
  return added === 1 && removed === 0 && /[\w!+]/.test(after.charAt(start)) ? start : undefined;
}

/** Whether an edit made a move. Cutting `a16` down to `a1` makes none, and nor does changing the seed. */
export function makesMove(before: string, after: string): boolean {
  const had = movesIn(before);
  return difference(before, after).added > 0 && movesIn(after).some((move, index) => move !== had[index]);
}

/** Whether an edit took away several lines at once, as pasting over a file does. */
export function cutsLines(before: string, after: string): boolean {
  const { start, removed } = difference(before, after);
  return /\S\s*\n\s*\S/.test(before.slice(start, start + removed));
}
