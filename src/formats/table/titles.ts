// Tells a file's rows from its titles.
import { readSizeLine } from "./claims.js";
import { labelsIn } from "./labels.js";
import type { Line } from "./shapes.js";
import { isOneCell } from "./symbols.js";

/** No row is near this long. */
export const MAX_LINE_LENGTH = 2000;

const BETWEEN_CELLS = /[\s,;|│"'[\]]+/;
/** A word has a letter that no cell is written with. A spreadsheet's errors, such as `#DIV/0!`, are words too. */
const WORD = /#?\p{L}[\p{L}/_]+(?:0?[!?])?/gu;
const CELL_LETTERS = /^[#BEFHMUX_]+$/i;
/** `Field #2:` */
const NUMBERED = /^\W*\p{L}+ #?\d+\W*$/u;
const MARKDOWN_TITLE = /^\s*(#+ ?\p{L}{2}[^,;\t]*$|#+ \p{L}|\*\*\p{L}{2})/u;
const LETTERS_IN_ORDER = "abcdefghijklmnopqrstuvwxyz".repeat(4);

export const fieldsOf = ({ text }: Line): string[] =>
  text.slice(0, MAX_LINE_LENGTH).split(BETWEEN_CELLS).filter(Boolean);

/** About how many cells a row has, before its structure is known. */
export function roughWidth(line: Line): number {
  const fields = line.text.slice(0, MAX_LINE_LENGTH).split(/[,;\t]/);
  return line.cells?.length ?? (fields.length > 1 ? fields.length : [...fieldsOf(line).join("")].length);
}

function wordsIn(line: Line): string[] {
  if (!/\p{L}/u.test(line.text)) return [];
  const fields = fieldsOf(line);
  if (fields.length > 1 && fields.every(isOneCell)) return [];
  const isLabel = (word: string): boolean =>
    (/^a[a-z]$/i.test(word) && fields.length > 26) || LETTERS_IN_ORDER.startsWith(word.toLowerCase());
  const words = fields.flatMap((field) => field.match(WORD) ?? []);
  return words.filter((word) => !CELL_LETTERS.test(word) && !isLabel(word));
}

/** A row of mines and dots with a remark before or after it, such as `*... first row`. */
function holdsRow(line: Line, width: number): boolean {
  const hasWord = (field: string): boolean => /\p{L}{2}|[:<>/]/u.test(field);
  const fields = fieldsOf(line);
  const ends = [fields.slice(0, fields.findIndex(hasWord)), fields.slice(fields.findLastIndex(hasWord) + 1)];
  const [before = "", after = ""] = ends.map((part) => part.join(""));
  // `*** Expert ***` is only decorated.
  return before !== after && [before, after].some((cells) => cells.length === width && /[*.]/.test(cells));
}

/** A row with a slip in it, such as `*,NaN,0`: mostly cells, and about as long as a row. */
function isMostlyCells(line: Line, words: readonly string[], width: number): boolean {
  const shorten = (field: string): string => field.replace(WORD, (word) => (words.includes(word) ? "~" : word));
  const parts = [...fieldsOf(line).map(shorten).join("")];
  const cells = parts.filter((symbol) => /[-*._\d#BFHMX⬜💣]/iu.test(symbol));
  // A sheet's row may be nearly all empty cells, but its title would start in the first column.
  if (/^.?[,;\t]/.test(line.text) && cells.length > 0 && roughWidth(line) === width) return true;
  return (
    cells.length > parts.length / 2 && [parts.length, roughWidth(line)].some((length) => Math.abs(length - width) <= 1)
  );
}

/** A title is a comment, or has words. But a faulty row must be reported, and not skipped. */
function isTitle(line: Line, width: number): boolean {
  if (line.cells || line.isQuoted) return false;
  const text = line.text.slice(0, MAX_LINE_LENGTH);
  if (/^\s*(\/\/|```|~~~)/.test(text)) return true;
  const words = wordsIn(line);
  if (words.length === 0 || holdsRow(line, width)) return false;
  if (NUMBERED.test(text) || MARKDOWN_TITLE.test(text)) return true;
  const isHeader = words.length === 1 && (labelsIn({ ...line, fields: fieldsOf(line) })?.length ?? 0) > 1;
  return !isHeader && !isMostlyCells(line, words, width);
}

/** Whether a line gives reason to look for a grid: it has cells and no words, or a list starts on it. */
export function mayBeRow(text: string): boolean {
  const line = { number: 0, text };
  return (fieldsOf(line).length > 0 && wordsIn(line).length === 0) || /\[ ?["'[]/.test(text);
}

/** The lines that are titles. */
export function findTitles(lines: readonly Line[]): Set<Line> {
  const isPlain = (line: Line): boolean => fieldsOf(line).length > 0 && !/\p{L}{2}/u.test(line.text);
  const row =
    lines.find((line) => isPlain(line) && !readSizeLine(line.text.slice(0, MAX_LINE_LENGTH))) ?? lines.find(isPlain);
  const width = row ? roughWidth(row) : Number.NaN;
  return new Set(lines.filter((line) => isTitle(line, width)));
}
