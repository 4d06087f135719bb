/** Loads layouts and positions. */
import type * as Says from "../engine/board/problems.js";
import { type Cells, cellAt, type Field, lines, truth } from "./grid.js";
import { clip, isRefusal, join, length, mustBe, type Refusal, refuse } from "./input.js";

const tooManyRows = (key: string): Says.TooManyRows<string> => `${key} must have at most 100 rows`;
const rowTooLong = (key: string, y: number): Says.RowTooLong<string, string> =>
  `${key} row ${y + 1} is too long: the most is 100 cells`;
const wrongWidth = (
  key: string,
  y: number,
  found: number,
  wanted: number,
): Says.WrongWidth<string, string, string, string> =>
  `${key} row ${y + 1} is ${found} wide, but the board is ${wanted} wide`;

function rawRows(key: string, given: unknown): string[] | Refusal {
  if (typeof given === "string") {
    const rows = given.split("\n");
    return rows.length > 500 ? refuse(`${key} must have at most 500 lines` satisfies Says.TooManyLines<string>) : rows;
  }
  if (!Array.isArray(given))
    return refuse(
      mustBe(key, "a tuple of rows, a grid of cells or a multi-line string" satisfies Says.BoardTextKinds, given),
    );
  if (given.length > 100) return refuse(tooManyRows(key));

  const rows: string[] = [];
  for (const [y, item] of given.entries()) {
    const name = `${key} row ${y + 1}`;
    const row = Array.isArray(item) ? join(`each cell of ${name}`, item, "") : item;
    if (Array.isArray(item) && isRefusal(row)) return row;
    if (typeof row !== "string") return refuse(mustBe(name, "text or a tuple of cells", item));
    rows.push(row);
  }
  return rows;
}

/** The rows of a sheet, one ASCII character to a cell. Spaces are padding if anything matches `safe`. */
function readSheet(key: string, given: unknown, safe: RegExp): string[] | Refusal {
  const raw = rawRows(key, given);
  if (isRefusal(raw)) return raw;
  const space = raw.some((text) => safe.test(text)) ? "" : ".";

  const rows: string[] = [];
  for (const text of raw) {
    if (length(text) > 500) return refuse(rowTooLong(key, rows.length));
    const row = text
      .replace(/\r|\t|\uFE0F/g, "")
      .replaceAll(" ", space)
      .replaceAll("💣", "*")
      .replaceAll("⬜", ".");
    if (row === "" && typeof given === "string") continue;
    if (rows.length === 100) return refuse(tooManyRows(key));
    if (length(row) > 100) return refuse(rowTooLong(key, rows.length));
    rows.push(row);
  }
  return rows;
}

export function readLayout(given: unknown): Field | Refusal {
  const rows = readSheet("layout", given, /[-._0-8⬜]/);
  if (isRefusal(rows)) return rows;
  const width = rows[0]?.length ?? 0;

  const mines = new Set<string>();
  for (const [y, row] of rows.entries()) {
    const bad = row.search(/[^-._0-8*BMX]/i);
    if (bad >= 0) {
      return refuse<Says.BadLayoutSymbol<string, string>>(
        `layout has an unknown symbol at ${cellAt(bad, y)}, where '${clip(row.slice(bad))}' starts: write * for a mine and . for a safe cell`,
      );
    }
    if (row.length !== width) return refuse(wrongWidth("layout", y, row.length, width));
    for (const mine of row.matchAll(/[*BMX]/gi)) mines.add(cellAt(mine.index, y));
  }
  return { grid: { width, height: rows.length }, mines };
}

/** Rows of `*` for a mine and `0` to `8` for the number of mines next to a safe cell, or `{ problem }`. */
export function countNeighbors(layout: unknown): string[] | Refusal {
  const field = readLayout(layout);
  return isRefusal(field) ? field : lines(field.grid, (cell) => truth(field, cell));
}

/** Whether a symbol of a position can stand on a cell that holds `actual`. */
function fits(mark: string, actual: string): boolean {
  if (mark === "#" || mark === "F") return true;
  if (mark === "W") return actual !== "*";
  return actual === mark.replace("X", "*").replace(".", "0");
}

export function readPosition(field: Field, given: unknown): { open: Cells; flags: Cells } | Refusal {
  const { width, height } = field.grid;
  const rows = readSheet("position", given, /^/);
  if (isRefusal(rows)) return rows;
  if (rows.length !== height) {
    return refuse<Says.WrongHeight<string, string>>(`position is ${rows.length} high, but the board is ${height} high`);
  }

  const [open, flags] = [new Set<string>(), new Set<string>()];
  for (const [y, row] of rows.entries()) {
    for (const [x, mark] of [...row].slice(0, width).entries()) {
      const cell = cellAt(x, y);
      const actual = truth(field, cell);
      if (!/[#FWX*.0-8]/.test(mark)) {
        return refuse<Says.BadPositionSymbol<string, string>>(
          `position has an unknown symbol at ${cell}, where '${clip(row.slice(x))}' starts: write # for hidden, F for a flag and 0 to 8 for open`,
        );
      }
      if (!fits(mark, actual)) {
        return refuse<Says.Contradiction<string, string, string>>(
          `position shows ${mark} at ${cell}, but the layout puts ${actual === "*" ? "a mine" : actual} there`,
        );
      }
      if (/[X.0-8]/.test(mark)) open.add(cell);
      if (/[FW]/.test(mark)) flags.add(cell);
    }
    if (length(row) !== width) return refuse(wrongWidth("position", y, length(row), width));
  }
  return { open, flags };
}
