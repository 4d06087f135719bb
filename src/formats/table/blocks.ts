// Tells a file's rows from its titles and size lines, and groups them into one block a board.
import { Failure } from "../../compiler/failure.js";
import { checkBoardCount } from "../importer.js";
import { type Claims, readSizeLine } from "./claims.js";
import type { Line } from "./shapes.js";
import { isOneCell } from "./symbols.js";

export interface Block {
  readonly titles: Line[];
  /** What its size line says. */
  readonly size?: Claims;
  /** Its rows, with any blank lines and rules between them. */
  readonly lines: Line[];
}

/** No row is near this long. */
export const MAX_LINE_LENGTH = 2000;

const BETWEEN_CELLS = /[\s,;|│"'[\]]+/;
/** A word has a letter that no cell is written with. A spreadsheet's errors, such as `#DIV/0!`, are words too. */
const WORD = /#?\p{L}[\p{L}/_]+(?:0?[!?])?/gu;
const CELL_LETTERS = /^[#BEFHMUX_]+$/i;
const LETTERS_IN_ORDER = "abcdefghijklmnopqrstuvwxyz".repeat(4);

export const fieldsOf = ({ text }: Line): string[] =>
  text.slice(0, MAX_LINE_LENGTH).split(BETWEEN_CELLS).filter(Boolean);

/** About how many cells a row has, before its structure is known. */
export function roughWidth(line: Line): number {
  const fields = line.text.slice(0, MAX_LINE_LENGTH).split(/[,;\t]/);
  return line.cells?.length ?? (fields.length > 1 ? fields.length : [...fieldsOf(line).join("")].length);
}

function wordsIn(line: Line): string[] {
  const fields = fieldsOf(line);
  if (fields.length > 1 && fields.every(isOneCell)) return [];
  const isLabel = (word: string): boolean =>
    (/^a[a-z]$/i.test(word) && fields.length > 26) || LETTERS_IN_ORDER.startsWith(word.toLowerCase());
  const words = fields.flatMap((field) => field.match(WORD) ?? []);
  return words.filter((word) => !CELL_LETTERS.test(word) && !isLabel(word));
}

/**
 * A title is a comment, or has words. A row with a slip in it must be reported and not skipped, so a line that is mostly
 * cells and about as long as a row is no title, whatever else it holds.
 */
function isTitle(line: Line, width: number): boolean {
  if (line.cells || line.isQuoted) return false;
  if (/^\s*(\/\/|```|~~~)/.test(line.text)) return true;
  const words = wordsIn(line);
  if (words.length === 0) return false;
  const isNumbered = /^\W*\p{L}+ #?\d+\W*$/u.test(line.text.slice(0, MAX_LINE_LENGTH));
  if (isNumbered || /^\s*(#+ ?\p{L}{2}[^,;\t]*$|#+ \p{L}|\*\*\p{L}{2})/u.test(line.text)) return true;

  const parts = [
    ...fieldsOf(line)
      .map((field) => field.replace(WORD, (word) => (words.includes(word) ? "~" : word)))
      .join(""),
  ];
  const cells = parts.filter((symbol) => /[-*._\d#BFHMX⬜💣]/iu.test(symbol));
  const isAsLong = [parts.length, roughWidth(line)].some((length) => Math.abs(length - width) <= 1);
  // A sheet's row may be nearly all empty cells, but its title would start in the first column.
  const isSheetRow = /^(.?[,;\t])/.test(line.text) && cells.length > 0 && roughWidth(line) === width;
  return !(isSheetRow || (isAsLong && cells.length > parts.length / 2));
}

/** Whether a line gives reason to look for a grid: it has cells and no words, or a list starts on it. */
export function mayBeRow(text: string): boolean {
  const line = { number: 0, text };
  return (fieldsOf(line).length > 0 && wordsIn(line).length === 0) || /\[ ?["'[]/.test(text);
}

/** The lines that are titles. */
export function findTitles(lines: readonly Line[]): Set<Line> {
  const rows = lines.filter((line) => fieldsOf(line).length > 0 && !/\p{L}{2}/u.test(line.text));
  const row = rows.find(({ text }) => !readSizeLine(text.slice(0, MAX_LINE_LENGTH))) ?? rows[0];
  const width = row ? roughWidth(row) : Number.NaN;
  return new Set(lines.filter((line) => isTitle(line, width)));
}

const hasRows = (block: Block | undefined): boolean =>
  block?.lines.some((line) => fieldsOf(line).length > 0 || line.isQuoted || line.cells) ?? false;

/** Titles part one grid from the next. Those after the last grid count as its own. */
export function blocksByTitle(lines: readonly Line[], titles: ReadonlySet<Line>): Block[] {
  const blocks: Block[] = [];
  let block: Block = { titles: [], lines: [] };
  for (const line of lines) {
    if (!titles.has(line) && !line.isBreak) {
      block.lines.push(line);
      continue;
    }
    if (hasRows(block)) checkBoardCount(blocks.push(block));
    block = { titles: blocks.at(-1) === block ? [] : block.titles, lines: [] };
    if (!line.isBreak) block.titles.push(line);
  }
  if (hasRows(block)) return [...blocks, block];
  const last = blocks.at(-1);
  return last ? blocks.with(-1, { ...last, titles: last.titles.concat(block.titles) }) : [];
}

export const sizeOn = (line: Line): Claims | undefined =>
  line.cells || line.isQuoted || line.text.length > MAX_LINE_LENGTH ? undefined : readSizeLine(line.text);

/** `1 1 1` is a row, and not the next size line, if the grid still lacks a row of that length. */
function isNextRow(line: Line, { size, lines }: Block): boolean {
  const rows = lines.filter((each) => fieldsOf(each).length > 0);
  const width = roughWidth(line);
  const [one, other] = size?.sides ?? [0, 0];
  const height = width === other ? one : width === one ? other : 0;
  return rows.length < height && roughWidth(rows[0] ?? line) === width;
}

/** Each grid follows its size line, and `0 0` ends the file. */
export function blocksBySize(lines: readonly Line[], titles: ReadonlySet<Line>): Block[] {
  const blocks: Block[] = [];
  let pending: Line[] = [];
  let hasEnded = false;
  // After `4 3`, a line such as `1,0,0` is a row.
  const styleOf = (line: Line | undefined): string => line?.text.replace(/\d+|\s|[\s,;]+$/g, "").toLowerCase() ?? "";
  const style = styleOf(lines.find(sizeOn));
  for (const line of lines) {
    const block = blocks.at(-1);
    const size = sizeOn(line) && styleOf(line) === style ? sizeOn(line) : undefined;
    if (titles.has(line)) (block && !hasRows(block) ? block.titles : pending).push(line);
    else if (hasEnded) {
      if (fieldsOf(line).length > 0) throw new Failure(`line ${line.number}: there is more after the closing 0 0`);
    } else if (!size || (block && isNextRow(line, block))) {
      if (!line.isBreak) block?.lines.push(line);
    } else if (String(size.sides) === "0,0") hasEnded = true;
    else {
      checkBoardCount(blocks.push({ titles: pending, size, lines: [] }));
      pending = [];
    }
  }
  const last = blocks.at(-1);
  if (!last) throw new Failure("there is no grid before the closing 0 0");
  return blocks.with(-1, { ...last, titles: last.titles.concat(pending) });
}
