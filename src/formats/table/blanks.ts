import { areLabels, labelsIn, withoutMargins } from "./labels.js";
import type { Line, Row } from "./shapes.js";
import { hasSafeSymbol } from "./symbols.js";
import { fieldsOf } from "./titles.js";

export const isHeader = (line: Line | undefined): boolean =>
  line !== undefined && (labelsIn({ number: line.number, fields: fieldsOf(line) })?.length ?? 0) > 1;

/** Whether blanks may be these rows' safe cells, because no symbol is. The 0 of a label is no such symbol. */
export function blanksMayBeCells(lines: readonly Line[]): boolean {
  const rows = lines.slice(isHeader(lines[0]) ? 1 : 0).map(fieldsOf);
  const hasRowLabels = rows.length > 1 && areLabels(rows.map(([first = ""]) => first));
  return !rows.some((fields) => fields.slice(hasRowLabels ? 1 : 0).some(hasSafeSymbol));
}

/** Whether a sheet has empty cells within its grid. Then those at its edges are cells too, and no margin. */
export const hasEmptyCells = (rows: readonly Row[]): boolean =>
  withoutMargins(rows).some(({ fields }) => fields.includes(""));

/** Whether a line with no symbol on it may be one of these rows. */
export function emptyLinesMayBeRows(lines: readonly Line[]): boolean {
  const sheet = lines
    .slice(isHeader(lines[0]) ? 1 : 0)
    .map(({ number, text }) => ({ number, fields: text.split(/[,;|\t]/).map((field) => field.trim()) }));
  return blanksMayBeCells(lines) || hasEmptyCells(sheet);
}
