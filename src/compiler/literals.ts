/** From places in the moves, as the compiler reads them, to places in the file, where they have quotes and escapes. */
import { type Span, textAt, type Written } from "./outline.js";

/** The string literals that a game's moves end with. A position counts characters of all the moves, as one text. */
export interface Literals {
  /** The position where the first of them starts. What is before it is written elsewhere. */
  readonly from: number;
  readonly isTuple: boolean;
  /** Where in the file the character at a position is written. The end of a literal is its closing quote. */
  offsetOf(position: number): number;
  itemAt(position: number): Span;
  /** The edit that removes the characters between two positions. */
  cut(start: number, end: number): Span & { readonly text: string };
}

/** One character as it can be written in a string: `a`, `\n`, `\u0020`, `\u{1F4A3}`. */
const CHARACTER = /\\u\{([\da-fA-F]+)\}|\\u[\da-fA-F]{4}|\\x[\da-fA-F]{2}|\\?\r\n|\\?./gs;

/** The offset of each UTF-16 unit of a literal's value, and then that of its closing quote. */
function offsetsIn(text: string, { start, end }: Span): number[] {
  const offsets = [...text.slice(start + 1, end - 1).matchAll(CHARACTER)].flatMap(({ 0: written, 1: code, index }) => {
    const isContinuation = /^\\[\r\n\u2028\u2029]/.test(written);
    const units = isContinuation ? 0 : Number.parseInt(code ?? "0", 16) > 0xffff ? 2 : 1;
    return Array<number>(units).fill(start + 1 + index);
  });
  return [...offsets, end - 1];
}

/** `whole` is the text of all the moves. `undefined` if they end in something else, such as an alias. */
export function literalsOf(text: string, moves: Written, whole: string): Literals | undefined {
  const all = moves.kind === "tuple" ? moves.items : [moves];
  const firstIndex = all.findLastIndex(({ kind }) => kind !== "string") + 1;
  const items = all.slice(firstIndex).flatMap((item) => (item.kind === "string" ? [item] : []));
  const own = items.map(({ value }) => value).join(" ");
  if (items.length === 0 || !whole.endsWith(own)) return undefined;

  // The space that joins two items falls on the closing quote of the first.
  const places = items.flatMap((item, index) => offsetsIn(text, item).map((offset) => ({ offset, item, index })));
  const from = whole.length - own.length;
  const placeOf = (position: number) => places[position - from] as (typeof places)[number];

  /** What joins an item to the next, quotes and all, if that is more than a comma. */
  function keptAfter(item: Span, next: Span): string {
    const joint = textAt(text, { start: item.end - 1, end: next.start + 1 });
    return /^(.)\s*,\s*\1$/.test(joint) ? "" : joint;
  }

  return {
    from,
    isTuple: moves.kind === "tuple",
    offsetOf: (position) => placeOf(position).offset,
    itemAt: (position) => placeOf(position).item,
    cut(start, end) {
      const [first, last] = [placeOf(start), placeOf(end)];
      const crossed = items.slice(first.index, last.index + 1);
      const kept = crossed.slice(1).map((next, index) => keptAfter(crossed[index] ?? next, next));
      // A literal that is left empty after moves written elsewhere goes too.
      const previous = all[firstIndex - 1];
      const isBare = previous && text.slice(previous.end, first.item.start).trim() === "," && kept.join("") === "";
      if (isBare && start === from && end === whole.length)
        return { start: previous.end, end: last.item.end, text: "" };
      return { start: first.offset, end: last.offset, text: kept.join("") };
    },
  };
}
