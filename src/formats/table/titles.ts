// Tells a file's rows from its titles.
import { LIMITS } from "../../mirror/internal.js";
import { readSizeLine } from "./claims.js";
import { labelsIn } from "./labels.js";
import type { Line } from "./shapes.js";
import { isOneCell } from "./symbols.js";

/** No row is near this long. */
export const MAX_LINE_LENGTH = 2000;

const BETWEEN_CELLS = /[\s,;|│"'[\]]+/;
/** A word has a letter that no cell is written with. A spreadsheet's errors, such as `#DIV/0!`, are words too. */
const WORD = /#?\p{L}[\p{L}/_]+(?:0?[!?])?/gu;
const CELL_LETTERS = /^([#BEFHMUX_bfhmx]+|[#befhmux_]+)$/;
/** A comment, a fence, or Markdown's heading or bold type before a word. */
const COMMENT = /^\s*(\/\/|```|~~~|(#+ |\*\*)\p{Lu}\p{Ll}{2})/u;
const HEADING = /^\s*#+ /;
const LETTERS_IN_ORDER = "abcdefghijklmnopqrstuvwxyz".repeat(4);

export const fieldsOf = ({ text }: Line): string[] =>
  text.slice(0, MAX_LINE_LENGTH).split(BETWEEN_CELLS).filter(Boolean);

/** About how many cells a row has, before its structure is known. */
export function roughWidth(line: Line): number {
  const fields = line.text.slice(0, MAX_LINE_LENGTH).split(/[,;\t]/);
  return line.cells?.length ?? (fields.length > 1 ? fields.length : [...fieldsOf(line).join("")].length);
}

const isWord = (letters: string): boolean => !CELL_LETTERS.test(letters);

function wordsIn(line: Line): string[] {
  if (!/\p{L}/u.test(line.text)) return [];
  const fields = fieldsOf(line);
  if (fields.length > 1 && fields.every(isOneCell)) return [];
  const isLabel = (word: string): boolean =>
    (/^a[a-z]$/i.test(word) && fields.length > 26) || LETTERS_IN_ORDER.startsWith(word.toLowerCase());
  const words = fields.flatMap((field) => field.match(WORD) ?? []);
  return words.filter((word) => isWord(word) && !isLabel(word));
}

/** What the lines with no words tell of a row. */
interface RowShape {
  readonly width: number;
  readonly symbols: ReadonlySet<string>;
}

/** A row of mines and dots with a remark before or after it, such as `*... first row`. */
function holdsRow(line: Line, { width }: RowShape): boolean {
  const hasWord = (field: string): boolean => /\p{L}{2}|[:<>/]/u.test(field);
  const fields = fieldsOf(line);
  const ends = [fields.slice(0, fields.findIndex(hasWord)), fields.slice(fields.findLastIndex(hasWord) + 1)];
  const [before = "", after = ""] = ends.map((part) => part.join(""));
  // `*** Expert ***` is only decorated.
  return before !== after && [before, after].some((cells) => cells.length === width && /\*|\.\./.test(cells));
}

/** A row with a slip in it, such as `*,NaN,0` or `..oo*.`: as long as a row, and mostly of the other rows' symbols. */
function isFaultyRow(line: Line, { width, symbols }: RowShape): boolean {
  const fields = fieldsOf(line);
  const pieces = fields.length > 1 ? fields : [...fields.join("").replace(WORD, (word) => (isWord(word) ? "~" : word))];
  const cells = pieces.filter((piece) => symbols.has(piece));
  // A sheet's row may be nearly all empty cells, but its title would start in the first column.
  if (/^.?[,;\t]/.test(line.text)) return cells.length > 0 && Math.abs(roughWidth(line) - width) <= 1;
  return cells.length > pieces.length / 2 && Math.abs(pieces.length - width) <= 1;
}

/** `# 2026-12-25` and `# 7`, but not the hidden cells of `# # 1`. */
function isHeading(line: Line, { width }: RowShape): boolean {
  const fields = fieldsOf(line);
  return HEADING.test(line.text) && !(fields.every(isOneCell) && (fields.length > 2 || width <= 2));
}

/** A title is a comment or a heading, or has words. But a faulty row must be reported, and not skipped. */
function isTitle(line: Line, row: RowShape): boolean {
  if (line.cells || line.isQuoted) return false;
  if (COMMENT.test(line.text)) return true;
  const words = wordsIn(line);
  if (words.length === 0 && !isHeading(line, row)) return false;
  const isHeader = words.length === 1 && (labelsIn({ ...line, fields: fieldsOf(line) })?.length ?? 0) > 1;
  return !isHeader && !holdsRow(line, row) && !isFaultyRow(line, row);
}

/** Whether a line gives reason to look for a grid: it has cells and no words, or a list starts on it. */
export function mayBeRow(text: string): boolean {
  const line = { number: 0, text };
  return (fieldsOf(line).length > 0 && wordsIn(line).length === 0) || /\[ ?["'[]/.test(text);
}

/** The lines that are titles. */
export function findTitles(lines: readonly Line[]): Set<Line> {
  const plain = lines.filter((line) => fieldsOf(line).length > 0 && wordsIn(line).length === 0);
  const unsized = plain.filter(({ text }) => !readSizeLine(text.slice(0, MAX_LINE_LENGTH)));
  const surest = [unsized.filter(({ text }) => !HEADING.test(text)), unsized].find(({ length }) => length > 0);
  const sample = (surest ?? plain).slice(0, LIMITS.side);
  const symbols = new Set(["*", ...sample.flatMap((line) => [...fieldsOf(line).join("")])]);
  const row = { width: sample[0] ? roughWidth(sample[0]) : Number.NaN, symbols };
  return new Set(lines.filter((line) => isTitle(line, row)));
}
