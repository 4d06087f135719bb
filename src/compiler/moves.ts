import { textAt, type WrittenGame } from "./games.js";
import type { Span, Written } from "./outline.js";

/** Puts `text` in place of a span. Edits are as small as they can be, so comments and layout stay. */
export interface Edit extends Span {
  readonly text: string;
}

export const applyEdit = (text: string, edit: Edit): string =>
  text.slice(0, edit.start) + edit.text + text.slice(edit.end);

/** A word, with the mark or verb before it if it has one. Whether it is a good move is for the engine to say. */
const MOVE = /(?:[!+][\s,;]*|(?:reveal|flag|chord|[rfc])[\s,;]+)?[^\s,;?]+/gi;

/** `"e5, flag a1 ?"` gives `["e5", "flag a1"]`. */
export const splitMoves = (moves: string): string[] => moves.match(MOVE) ?? [];

/** Where a list of moves has lines, a new one starts past this many characters. */
const LINE_LENGTH = 100;

const insert = (at: number, text: string): Edit => ({ start: at, end: at, text });

/** Escapes all that no good move holds, so that the text is safe between any kind of quotes. */
const escaped = (moves: readonly string[]): string =>
  moves.join(" ").replace(/[^\w!+ ]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);

/** The places of the moves in a string literal. Escaped white space counts as white space. */
function movesIn(text: string, literal: Span): Span[] {
  const inside = textAt(text, literal)
    .slice(1, -1)
    .replace(/\\[nrt\r\n]|\\./g, (pair) => (/[nrt\r\n]/.test(pair) ? "  " : pair));
  return [...inside.matchAll(MOVE)].map(({ index, 0: move }) => {
    const start = literal.start + 1 + index;
    return { start, end: start + move.length };
  });
}

/** A line end and an indent that continue the line which holds `at`, if that line is full. */
function breakIfFull(text: string, at: number): string | undefined {
  const line = text.slice(text.lastIndexOf("\n", at) + 1, at);
  return line.length > LINE_LENGTH ? lineEndOf(text) + (/^[ \t]+/.exec(line)?.[0] ?? "  ") : undefined;
}

export const lineEndOf = (text: string): string => /\r?\n/.exec(text)?.[0] ?? "\n";

function addToString(text: string, literal: Span, moves: string): Edit {
  const last = movesIn(text, literal).at(-1);
  if (!last) return insert(literal.start + 1, text[literal.start + 1] === "?" ? `${moves} ` : moves);
  const mayBreak = text[literal.start] === "`";
  return insert(last.end, ((mayBreak && breakIfFull(text, last.end - 1)) || " ") + moves);
}

function addToTuple(text: string, tuple: Span, last: Written | undefined, moves: string): Edit {
  if (!last) return insert(tuple.start + 1, `"${moves}"`);
  if (last.kind !== "string") return insert(last.end, `, "${moves}"`);
  const lineBreak = last.value.includes("?") ? undefined : breakIfFull(text, last.end - 1);
  return lineBreak ? insert(last.end, `,${lineBreak}"${moves}"`) : addToString(text, last, moves);
}

/**
 * The edit that adds moves to a game. A final `?` stays last. Moves that are written elsewhere, as in
 * `Minesweeper<Setup, Opening>`, become `[Opening, "e5"]`; `spread` says that they are a tuple already.
 */
export function addMoves(text: string, game: WrittenGame, moves: readonly string[], spread = false): Edit {
  const { setup, moves: written } = game;
  const added = escaped(moves);
  if (!written) return insert(setup.end, `, "${added}"`);
  if (written.kind === "string") return addToString(text, written, added);
  if (written.kind === "tuple") return addToTuple(text, written, written.items.at(-1), added);
  return {
    start: written.start,
    end: written.end,
    text: `[${spread ? "..." : ""}${textAt(text, written)}, "${added}"]`,
  };
}

/** The edit that takes back the last move, or `undefined` when the game's own argument spells out none. */
export function removeLastMove(text: string, { moves: written }: WrittenGame): Edit | undefined {
  const items = written?.kind === "tuple" ? written.items : written ? [written] : [];
  const index = items.findLastIndex((item) => item.kind !== "string" || splitMoves(item.value).length > 0);
  const item = items[index];
  if (item?.kind !== "string") return undefined;

  const [last, before] = movesIn(text, item).reverse();
  if (!last) return undefined;
  if (before) return { start: before.end, end: last.end, text: "" };

  // The string's only move: the string goes too, unless that would take a comment or a `?` with it.
  const previous = items[index - 1];
  const isBare = previous && !item.value.includes("?") && text.slice(previous.end, item.start).trim() === ",";
  return isBare ? { start: previous.end, end: item.end, text: "" } : { ...last, text: "" };
}
