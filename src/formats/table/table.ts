// Reads one block: its structure first, then its alphabet, and all of it against what the file says of it.
import { Failure } from "../../failure.js";
import { checkSize, counted } from "../importer.js";
import { readAlphabet, type Table } from "./alphabet.js";
import { hasEmptyCells } from "./blanks.js";
import type { Block } from "./blocks.js";
import { Ambiguity, firstThatHolds, onlyOneThatHolds } from "./choose.js";
import type { Claims } from "./claims.js";
import { withoutEmptyEnd, withoutLabels, withoutMargins } from "./labels.js";
import { groupsOf } from "./rules.js";
import type { Line, Row, Split } from "./shapes.js";
import { cellsOf, splitsOf } from "./split.js";
import { hasSafeSymbol } from "./symbols.js";
import { MAX_LINE_LENGTH } from "./titles.js";

export const rowsOf = (tables: readonly Table[]): unknown => tables.map(({ rows }) => rows);

export function checkShape(rows: readonly Row[], { sides }: Claims): void {
  const width = rows[0]?.fields.length ?? 0;
  const odd = rows.find(({ fields }) => fields.length !== width);
  if (odd) {
    const { length } = odd.fields;
    const fault = odd === rows.at(-1) && length < width ? "the grid is cut off" : "the rows differ in length";
    throw new Failure(
      `line ${odd.number}: ${fault}: this row has ${counted(length, "cell")}, and the first has ${width}`,
    );
  }
  if (sides && ![String(sides), String(sides.toReversed())].includes(`${width},${rows.length}`)) {
    const fault =
      width * rows.length < sides[0] * sides[1] ? "is cut off, or its size is wrong" : "does not match its size";
    const where = rows[0] ? `line ${rows[0].number}: ` : "";
    throw new Failure(
      `${where}the grid ${fault}: it says ${sides.join(" by ")}, and has ${counted(rows.length, "row")} of ${width}`,
    );
  }
  checkSize(width, rows.length);
}

/** For rows that are nothing but cells. */
export function readCells(rows: readonly Row[], claims: Claims): Table {
  checkShape(rows, claims);
  return readAlphabet(rows, claims);
}

/** Labels are taken off only if the table does not hold together with them as cells. */
function readSplit(split: Split, claims: Claims): Table {
  const way = (rows: readonly Row[], note?: string) => (): Table => {
    // Where safe cells have a symbol, empty rows and columns round the grid are only the sheet's.
    const hasMargins = rows.some(({ fields }) => fields.some(hasSafeSymbol)) && !hasEmptyCells(rows);
    const table = readCells(cellsOf({ ...split, rows: hasMargins ? withoutMargins(rows) : rows }), claims);
    return note ? { ...table, notes: [note, ...table.notes] } : table;
  };
  const shorter = split.by === "marks" ? withoutEmptyEnd(split.rows) : undefined;
  const plain = [way(split.rows), ...(shorter ? [way(shorter, "an empty last column left out")] : [])];
  const labelled = withoutLabels(split).map((rows) => way(rows, "labels left out"));
  return firstThatHolds([() => firstThatHolds(plain, "first"), ...labelled], "last");
}

function readRows(lines: readonly Line[], claims: Claims): Table {
  if (lines.length === 0) return readCells([], claims);
  return onlyOneThatHolds(
    splitsOf(lines).map((split) => () => readSplit(split, claims)),
    ({ rows }) => rows,
    `line ${lines[0]?.number}: the spaces may be safe cells or only gaps. Write . for a safe cell, or give the size on a first line`,
  );
}

/** One board, or several if blank lines part them. */
export function readBlock({ lines }: Block, claims: Claims): Table[] {
  const long = lines.find(({ text }) => text.length > MAX_LINE_LENGTH);
  if (long) throw new Failure(`line ${long.number} is too long; the limit is ${MAX_LINE_LENGTH} characters`);
  const groups = groupsOf(lines);
  const rows = groups.flat();
  const joined = (): Table[] => [readRows(rows, claims)];
  if (groups.length <= 1 || claims.sides) {
    const each = (): Table[] => groups.map((group) => readRows(group, claims));
    return firstThatHolds(groups.length > 1 ? [joined, each] : [joined], "first");
  }

  const gap = (groups[1]?.[0]?.number ?? 0) - 1;
  if (
    rows.some(({ text }) => text.includes(" ")) &&
    rows.every(({ text }) => /^[^\d,;|│\t]*$/.test(text) && !hasSafeSymbol(text))
  ) {
    throw new Ambiguity(`line ${gap} may be a row of safe cells that lost its spaces. Write . for a safe cell`);
  }
  // A gap after every row is only spacing.
  if (groups.every(({ length }) => length === 1)) return joined();
  return onlyOneThatHolds(
    [joined, () => groups.map((group) => readRows(group, claims))],
    rowsOf,
    `line ${gap} may part two boards or lie within one. Delete it, or put a title above each board`,
  );
}
