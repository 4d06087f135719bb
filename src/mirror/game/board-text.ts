/** Loads layouts and positions. */
import type { ShapeOptions } from "../../engine/board/shapes.js";
import { type Cells, cellAt, content, type Field, lines, without } from "./grid.js";
import { isRefusal, isTable, join, type Refusal, refuse, switchProblem } from "./input.js";
import { LIMITS } from "./limits.js";
import * as say from "./messages.js";
import { gridProblem, type Shape, shapeIn, wrapProblem } from "./shapes.js";
import { length } from "./text.js";

function rawRows(key: string, given: unknown): string[] | Refusal {
  if (typeof given === "string") {
    const rows = given.split("\n");
    return rows.length > LIMITS.boardText ? refuse(say.tooManyLines(key)) : rows;
  }
  if (!Array.isArray(given)) return refuse(say.notBoardText(key, given));
  if (given.length > LIMITS.side) return refuse(say.tooManyRows(key));

  const rows: string[] = [];
  for (const [y, item] of given.entries()) {
    if (typeof item !== "string" && !Array.isArray(item)) return refuse(say.notARow(key, y, item));
    const row = typeof item === "string" ? item : join(say.eachCellOf(key, y), item, "");
    if (isRefusal(row)) return row;
    rows.push(row);
  }
  return rows;
}

/** The rows of a layout or a position, one ASCII character to a cell. Spaces are padding if anything matches `safe`. */
function readBoardText(key: string, given: unknown, safe: RegExp): string[] | Refusal {
  const raw = rawRows(key, given);
  if (isRefusal(raw)) return raw;
  const space = raw.some((text) => safe.test(text)) ? "" : ".";

  const rows: string[] = [];
  for (const text of raw) {
    if (length(text) > LIMITS.boardText) return refuse(say.rowTooLong(key, rows.length));
    const row = text
      .replace(/\r|\t|\uFE0F/g, "")
      .replaceAll(" ", space)
      .replaceAll("💣", "*")
      .replaceAll("⬜", ".");
    if (row === "" && typeof given === "string") continue;
    if (rows.length === LIMITS.side) return refuse(say.tooManyRows(key));
    if (length(row) > LIMITS.side) return refuse(say.rowTooLong(key, rows.length));
    rows.push(row);
  }
  return rows;
}

export function readLayout(given: unknown, shape: Shape): Field | Refusal {
  const rows = readBoardText("layout", given, /[-._0-8⬜]/);
  if (isRefusal(rows)) return rows;
  const width = rows[0]?.length ?? 0;

  const mines = new Set<string>();
  for (const [y, row] of rows.entries()) {
    const bad = row.search(/[^-._0-8*BMX]/i);
    if (bad >= 0) return refuse(say.badLayoutSymbol(cellAt(bad, y), row.slice(bad)));
    if (row.length !== width) return refuse(say.wrongWidth("layout", y, row.length, width));
    for (const mine of row.matchAll(/[*BMX]/gi)) mines.add(cellAt(mine.index, y));
  }
  return { grid: { width, height: rows.length, shape }, mines };
}

/**
 * Rows of `*` for a mine and `0` to `8` for the number of mines next to a safe cell, or `{ problem }`. A number in
 * place of the shape is ignored: it is the index in `layouts.map(countNeighbors)`.
 */
export function countNeighbors(layout: unknown, shape: ShapeOptions | number = {}): string[] | Refusal {
  if (typeof shape === "number") return countNeighbors(layout);
  if (!isTable(shape)) return refuse(say.mustBe("shape", "an object", shape));
  const unknown = without(Object.keys(shape), ["grid", "wrap"]);
  if (unknown.length > 0) return refuse(say.unknownShapeKey(unknown));
  const badShape = gridProblem(shape.grid) ?? switchProblem("wrap", shape.wrap);
  const field = badShape ? refuse(badShape) : readLayout(layout, shapeIn(shape));
  if (isRefusal(field)) return field;
  const badSize = wrapProblem(field.grid);
  return badSize ? refuse(badSize) : lines(field.grid, (cell) => content(field, cell));
}

/** Whether a symbol of a position can stand on a cell that holds `actual`. */
function fits(mark: string, actual: string): boolean {
  if (mark === "#" || mark === "F") return true;
  if (mark === "W") return actual !== "*";
  return actual === mark.replace("X", "*").replace(".", "0");
}

export interface Position {
  readonly field: Field;
  readonly open: Cells;
  readonly flags: Cells;
}

/** The position on the mines of a layout, which it must fit. */
export function readPosition(field: Field, given: unknown): Position | Refusal {
  const rows = readBoardText("position", given, /^/);
  if (isRefusal(rows)) return rows;
  if (rows.length !== field.grid.height) return refuse(say.wrongHeight(rows.length, field.grid.height));
  const shown = readSymbols(rows, field.grid.width, (cell, mark) =>
    fits(mark, content(field, cell)) ? undefined : say.mismatch(cell, mark, content(field, cell)),
  );
  return isRefusal(shown) ? shown : onField(field, shown);
}

/** The position on a field that has only its numbers. The first row sets the width. */
export function readPositionAlone(given: unknown, shape: Shape): Position | Refusal {
  const rows = readBoardText("position", given, /^/);
  if (isRefusal(rows)) return rows;
  const grid = { width: length(rows[0] ?? ""), height: rows.length, shape };
  if (grid.width === 0) return refuse(say.noCells("position"));
  const shown = readSymbols(rows, grid.width, (cell, mark) =>
    /[WX*]/.test(mark) ? say.alreadyLost(cell, mark) : undefined,
  );
  if (isRefusal(shown)) return shown;
  const counts = new Map([...showing(shown, /[1-8]/)].map((cell) => [cell, Number(shown.get(cell))]));
  return onField({ grid, mines: new Set(), counts }, shown);
}

/** The symbol on each cell. */
type Shown = ReadonlyMap<string, string>;

const showing = (shown: Shown, symbols: RegExp): Cells =>
  new Set([...shown].filter(([, mark]) => symbols.test(mark)).map(([cell]) => cell));

const onField = (field: Field, shown: Shown): Position => ({
  field,
  open: showing(shown, /[X.0-8]/),
  flags: showing(shown, /[FW]/),
});

/** What the rows show, or the first fault in reading order. */
function readSymbols(
  rows: readonly string[],
  width: number,
  markProblem: (cell: string, mark: string) => string | undefined,
): Shown | Refusal {
  const shown = new Map<string, string>();
  for (const [y, row] of rows.entries()) {
    for (const [x, mark] of [...row].slice(0, width).entries()) {
      const cell = cellAt(x, y);
      const problem = /[#FWX*.0-8]/.test(mark) ? markProblem(cell, mark) : say.badPositionSymbol(cell, row.slice(x));
      if (problem) return refuse(problem);
      shown.set(cell, mark);
    }
    if (length(row) !== width) return refuse(say.wrongWidth("position", y, length(row), width));
  }
  return shown;
}
