// Row and column labels, and the empty margins of a sheet.
import { columnName } from "../../mirror/internal.js";
import type { Row, Split } from "./shapes.js";

type Rows = readonly Row[];

/** The ways to count: from `a`, `0` or `1`, or downwards. One character starts again after z or 9. */
const COUNTINGS: readonly ((index: number, length: number) => string | number)[] = [
  (index) => columnName(index),
  (index) => columnName(index % 26),
  (index) => index,
  (index) => index + 1,
  (index) => index % 10,
  (index) => (index + 1) % 10,
  (index, length) => length - index,
  (index, length) => length - index - 1,
];

/** `Row 01:` is `1`. */
const plainLabel = (text: string): string =>
  text
    .toLowerCase()
    .replace(/[:.)]$/, "")
    .replace(/^(?:row|r|column|col|c|x|y)?[ _]?0*(\d+)$/, "$1");

export function areLabels(texts: readonly string[]): boolean {
  const plain = texts.map(plainLabel);
  return (
    plain.length > 0 && COUNTINGS.some((count) => plain.every((text, at) => text === String(count(at, plain.length))))
  );
}

const isWritten = ({ fields }: Row): boolean => fields.some(Boolean);
const columnOf = (rows: Rows, x: number): string[] => rows.map(({ fields }) => fields.at(x) ?? "");
const sliced = (rows: Rows, start: number, end?: number): Row[] =>
  rows.map((row) => ({ ...row, fields: row.fields.slice(start, end) }));

/** A row that is written in one piece has a cell for each character. */
const cellsIn = (row: Row | undefined): readonly string[] =>
  row?.fields.length === 1 ? [...(row.fields[0] ?? "")] : (row?.fields ?? []);

function withoutEmptyColumns(rows: Rows): Row[] {
  const written = rows.filter(isWritten);
  const start = Math.min(...written.map(({ fields }) => fields.findIndex(Boolean)));
  return sliced(rows, start, Math.max(...written.map(({ fields }) => fields.findLastIndex(Boolean))) + 1);
}

export const withoutMargins = (rows: Rows): Row[] =>
  withoutEmptyColumns(rows.slice(rows.findIndex(isWritten), rows.findLastIndex(isWritten) + 1));

/** Some programs end every row with a comma. */
export const withoutEmptyEnd = (rows: Rows): Row[] | undefined =>
  rows.every(({ fields }) => fields.length > 1 && fields.at(-1) === "") ? sliced(rows, 0, -1) : undefined;

/** The labels in a header, which may start with a corner above the row labels. */
export function labelsIn(header: Row): readonly string[] | undefined {
  const labels = cellsIn({ ...header, fields: header.fields.filter(Boolean) });
  return [labels, ...(/^[^*.\d]+$/.test(labels[0] ?? "") ? [labels.slice(1)] : [])].find(areLabels);
}

/** Labels at the left, and perhaps the same again at the right. Where spaces are cells, one follows each label. */
function withoutRowLabels(rows: Rows, by: Split["by"]): Row[] | undefined {
  const labels = columnOf(rows, 0);
  if (!areLabels(labels) || rows.some(({ fields }) => fields.length < 2)) return undefined;
  const start = by === "nothing" && !columnOf(rows, 1).some(Boolean) ? 2 : 1;
  return sliced(rows, start, String(columnOf(rows, -1)) === String(labels) && rows.length > 2 ? -1 : undefined);
}

/** Two numbers in order can be chance, so they count as labels only beside a grid that has no numbers of its own. */
function areSure(labels: readonly string[], rest: Rows): boolean {
  const cells = rest.flatMap(({ fields }) => fields).join("");
  return labels.length > 2 || /\D/.test(labels.join("")) || (!/[1-8]/.test(cells) && /\D/.test(cells));
}

/** The column labels and the rows that they label. Letters may also stand under the board, as in chess. */
function splitHeader(table: Rows): { labels: readonly string[]; body: Rows } | undefined {
  const written = table.filter(isWritten);
  // Past column z, our own boards have a line of first letters above the header.
  const hasUpperLetters = /^a[a-c]*$/.test(written[0]?.fields.join("") ?? "") && cellsIn(written[1]).length > 26;
  const [top, bottom] = [written[hasUpperLetters ? 1 : 0], written.at(-1)];
  if (!top || !bottom || table.length < 2) return undefined;
  const above = labelsIn(top);
  const isFooter = /^[a-z]+$/i.test(bottom.fields.join("")) || String(bottom.fields) === String(top.fields);
  const below = isFooter && (bottom !== top || !above) ? labelsIn(bottom) : undefined;
  const labels = above ?? below;
  return labels && { labels, body: table.slice(above ? table.indexOf(top) + 1 : 0, below && table.indexOf(bottom)) };
}

/** The table without its labels, in each way that it may have some: the fewest taken off first. */
export function withoutLabels({ rows: table, by }: Split): Rows[] {
  const ways: Rows[] = [];
  const beside = withoutRowLabels(table, by);
  if (beside && areSure(columnOf(table, 0), beside)) ways.push(beside);

  // Labels span the board, so the empty columns round them are margins even where safe cells are empty.
  const { labels, body } = splitHeader(withoutEmptyColumns(table)) ?? { labels: [], body: [] };
  const inner = withoutRowLabels(body.slice(0, body.findLastIndex(isWritten) + 1), by);
  if (body.length > 0 && cellsIn(body[0]).length === labels.length && areSure(labels, body)) ways.push(body);
  if (inner && cellsIn(inner[0]).length === labels.length) ways.push(inner);
  return ways;
}
