// The least edits that turn one text into another. A caret stays with the text round it only if that is not replaced.

export interface Change {
  /** Offsets in the old text. */
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

export function changesBetween(before: string, after: string, offset = 0): Change[] {
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head++;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const [old, text] = [before.slice(head, before.length - tail), after.slice(head, after.length - tail)];
  const start = offset + head;

  // Edits in several places have lines between them that stay. Keep the longest, and look on either side of it.
  const [kept] = old
    .split("\n")
    .slice(1, -1)
    .filter((line) => line.trim() && text.includes(line))
    .sort((one, other) => other.length - one.length);
  if (!kept) return old === text ? [] : [{ start, end: start + old.length, text }];
  const [from, to] = [old.indexOf(kept), text.indexOf(kept)];
  return [
    ...changesBetween(old.slice(0, from), text.slice(0, to), start),
    ...changesBetween(old.slice(from + kept.length), text.slice(to + kept.length), start + from + kept.length),
  ];
}
