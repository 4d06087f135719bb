import { areLabels, labelsIn } from "./labels.js";
import type { Line } from "./shapes.js";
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
