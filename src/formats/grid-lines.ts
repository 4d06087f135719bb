import { Failure } from "../compiler/failure.js";
import { checkSize, excerpt } from "./importer.js";

const MINE = /[*BMX💣]/iu;
const SAFE = /[._\-0-8⬜]/u;
/** What may stand between cells: padding, and the marks of a spreadsheet, a table or a JSON array. */
const BETWEEN = /[\s,;|"'[\]]|\uFE0F/gu;
/** No row is near this long, so the rest of a longer line need not be read. */
const MAX_LENGTH = 2000;

export interface Line {
  readonly number: number;
  readonly text: string;
}

const isCell = (symbol: string): boolean => MINE.test(symbol) || SAFE.test(symbol);

export const symbolsOf = (text: string): string[] => [...text.slice(0, MAX_LENGTH).replace(BETWEEN, "")];

export function isRow(text: string): boolean {
  const symbols = symbolsOf(text);
  return symbols.length > 0 && symbols.every(isCell);
}

/**
 * A title is a comment, or has words. A row with a slip in it must be reported and not skipped, so a line that is mostly
 * cells and about as long as a row is no title, whatever else it holds.
 */
export function isTitle(text: string, width: number): boolean {
  if (/^\s*(# |\/\/|```)/.test(text)) return true;
  const strayLetters = symbolsOf(text).filter((symbol) => /\p{L}/u.test(symbol) && !isCell(symbol));
  if (strayLetters.length < 2) return false;
  const parts = symbolsOf(text.slice(0, MAX_LENGTH).replace(/#?\p{L}[\p{L}/]+(0?[!?])?/gu, "?"));
  const cells = parts.filter((symbol) => /[*._0⬜💣]/u.test(symbol));
  return cells.length <= parts.length / 2 || Math.abs(parts.length - width) > 1;
}

function cellsOf({ number, text }: Line, spacesAreCells: boolean): string[] {
  if (text.length > MAX_LENGTH) throw new Failure(`line ${number} is too long; the limit is ${MAX_LENGTH} characters`);
  const cells = symbolsOf(spacesAreCells ? text.replaceAll(" ", ".") : text);
  const stray = cells.find((symbol) => !isCell(symbol));
  if (stray) {
    throw new Failure(`line ${number}: ${excerpt(stray)} is not a cell. Write * for a mine and . for a safe cell`);
  }
  // Between commas, `0.0` is a number and `*..` a whole row. Neither is three cells of this one.
  const fields = text.split(/[,;|\t]/).filter((field) => symbolsOf(field).length > 0);
  const crowded = fields.length > 1 && fields.find((field) => symbolsOf(field).length > 1);
  if (crowded) {
    throw new Failure(`line ${number}: ${excerpt(crowded)} is not one cell. Write one symbol a cell, one row a line`);
  }
  return cells;
}

/** Lines of symbols as rows of `*` and `.`. */
export function readRows(lines: readonly Line[], spacesAreCells: boolean): string[] {
  const rows = lines.map((line) => cellsOf(line, spacesAreCells));
  const width = rows[0]?.length ?? 0;
  const odd = rows.findIndex(({ length }) => length !== width);
  if (odd >= 0) {
    const length = rows[odd]?.length ?? 0;
    const fault = odd === rows.length - 1 && length < width ? "the grid is cut off" : "the rows differ in length";
    throw new Failure(`line ${lines[odd]?.number}: ${fault}: this row has ${length} cells, and the first has ${width}`);
  }
  checkSize(width, rows.length);

  const symbols = rows.flat().join("");
  if (/[1-8]/.test(symbols) && !MINE.test(symbols)) {
    throw new Failure(`line ${lines[0]?.number}: the grid has numbers but no mine. If 1 stands for a mine, write *`);
  }
  return rows.map((row) => row.map((symbol) => (MINE.test(symbol) ? "*" : ".")).join(""));
}

/** As in a `layout`, spaces are safe cells where nothing else is. They must make a rectangle to count. */
export function spacedWidth(rows: readonly string[]): number | undefined {
  const width = [...(rows.find((text) => text.trim()) ?? "")].length;
  const fits = (text: string): boolean =>
    !text.trim() || ([...text].length === width && [...text].every((symbol) => symbol === " " || MINE.test(symbol)));
  return width > 0 && rows.every(fits) ? width : undefined;
}
