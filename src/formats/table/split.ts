// The ways to cut a block's rows into cells.
import { Failure } from "../../failure.js";
import { excerpt } from "../importer.js";
import { blanksMayBeCells } from "./blanks.js";
import type { Line, Row, Split } from "./shapes.js";
import { hasSafeSymbol, isOneCell } from "./symbols.js";

const DELIMITERS = [",", ";", "|", "\t"];
/** A row of a program's listing: `"*..",` */
const QUOTED_ROW = /^\s*(["'`])([^"'`,;|\t]{2,})\1[\s,;]*$/;

const unquote = (field: string): string =>
  field
    .trim()
    .replace(/^=?(["'`])(.*)\1$|^'(.+)$/s, "$2$3")
    .trim();

const split = (lines: readonly Line[], by: Split["by"], cut: (text: string) => string[]): Split => ({
  by,
  rows: lines.map(({ number, text, cells }) => ({ number, fields: cells ?? cut(text) })),
});

function splitsAt(lines: readonly Line[], delimiter: string): Split[] {
  const cut = (start: number, end?: number): Split =>
    split(lines, "marks", (text) => text.split(delimiter).slice(start, end).map(unquote));
  if (delimiter !== "|" || !lines.every(({ text }) => /^\s*\|.*\|\s*$/.test(text))) return [cut(0)];
  // Bars at both ends are a frame. With spaces before them, they may also follow an empty first cell.
  return lines.every(({ text }) => text.startsWith("|")) ? [cut(1, -1)] : [cut(1, -1), cut(0)];
}

/** Bars round a row, and none between its cells. */
const isOnlyFrame = ({ rows }: Split): boolean =>
  rows.every(({ fields }) => fields.length === 1) ||
  rows.some(({ fields }) => fields.some((field) => /^\S( +\S)+$/.test(field)));

/** One line for each row, with other spellings of its frame made plain. */
function plainLine(line: Line): Line {
  const [, , quoted] = QUOTED_ROW.exec(line.text) ?? [];
  if (quoted !== undefined && !line.cells) return { ...line, text: quoted, isQuoted: true };
  return {
    ...line,
    text: line.text
      .replaceAll("\\*", "*")
      .replace(/[│┃║]/g, "|")
      .replace(/\] ?\[|[[\]]/g, "|"),
  };
}

/** With no symbol for a safe cell, spaces may be those, and then every second one may still be a gap. */
function splitsWithBlanks(lines: readonly Line[]): Split[] {
  const characters = split(lines, "nothing", (text) =>
    [...text.replace(/^\s*\|(.*)\|\s*$/, "$1")].map((symbol) => symbol.trim()),
  );
  const { rows } = characters;
  const columns = (parity: number): Row[] =>
    rows.map((row) => ({ ...row, fields: row.fields.filter((_, x) => x % 2 === parity) }));
  if (columns(1).some(({ fields }) => fields.some(Boolean))) return [characters];

  // On a small board, the mines can stand in every second column by chance.
  const written = rows.flatMap(({ fields }) => fields).filter(Boolean);
  const isChance = (written.length < 3 || (rows[0]?.fields.length ?? 0) < 7) && !/[\da]/.test(written.join(""));
  return isChance ? [characters] : [{ by: "gaps", rows: columns(0) }, characters];
}

/** The ways to cut these rows, the likeliest first. */
export function splitsOf(given: readonly Line[]): Split[] {
  const lines = given.map(plainLine);
  if (lines.every(({ cells }) => cells)) return [split(lines, "marks", () => [])];
  const hasBlanks = blanksMayBeCells(lines);

  // A tab at a row's edge is padding, unless empty cells are the safe ones.
  const partsCells = (mark: string, { text }: Line): boolean => (hasBlanks ? text : text.trim()).includes(mark);
  const marked = DELIMITERS.filter((mark) => lines.filter((line) => partsCells(mark, line)).length > lines.length / 2)
    .map((mark) => splitsAt(lines, mark))
    .find((ways) => !ways.some(isOnlyFrame));
  if (marked) return marked;

  const spaced = split(lines, "spaces", (text) => text.replaceAll("|", " ").split(/\s+/).filter(Boolean).map(unquote));
  if (!hasBlanks || !lines.some(({ text }) => text.includes(" "))) return [spaced];
  const withBlanks = splitsWithBlanks(lines);
  if (lines.every(({ isQuoted }) => isQuoted)) return withBlanks;
  const isEvenlySpaced = lines.every(({ text }) => /^\s*\S( \S)+\s*$/.test(text) && /\d/.test(text));
  return isEvenlySpaced ? [spaced, ...withBlanks] : [...withBlanks, spaced];
}

/** The cells of rows whose labels are gone. Either every field is one cell, or each row is written in one piece. */
export function cellsOf({ rows, by }: Split): Row[] {
  const crowded = rows.flatMap(({ number, fields }) =>
    fields.filter((field) => !isOneCell(field)).map((field) => ({ number, field })),
  );
  const isInOnePiece = rows.every(({ fields }) => fields.length === 1);
  // As in a `layout`, spaces beside a safe symbol are padding. Among digits they could be zeros, or part numbers.
  const isPadded =
    by === "spaces" &&
    crowded.every(({ field }) => !/\d/.test(field)) &&
    rows.some(({ fields }) => hasSafeSymbol(fields.join("")));
  if (crowded[0] === undefined) return [...rows];
  if (isInOnePiece || isPadded) return rows.map(({ number, fields }) => ({ number, fields: [...fields.join("")] }));
  throw new Failure(
    `line ${crowded[0].number}: ${excerpt(crowded[0].field)} is not one cell. Write one symbol a cell, one row a line`,
  );
}
