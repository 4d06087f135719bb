// Questions about a board that is written as rows, one character a cell.
import type { Point } from "./cells.js";

export type Rows = readonly string[];

export const widthOf = (rows: Rows): number => rows[0]?.length ?? 0;

/** The cells that hold one of `symbols`, in reading order. */
export const findCells = (rows: Rows, symbols: string): Point[] =>
  rows.flatMap((row, y) => [...row].flatMap((symbol, x) => (symbols.includes(symbol) ? [{ x, y }] : [])));

export const countCells = (rows: Rows, symbols: string): number => findCells(rows, symbols).length;

/** How many of a cell and its neighbors hold one of `symbols`. */
export function countNearby(rows: Rows, { x, y }: Point, symbols: string): number {
  const nearby = [y - 1, y, y + 1].map((row) => rows[row]?.slice(Math.max(x - 1, 0), x + 2) ?? "").join("");
  return [...nearby].filter((symbol) => symbols.includes(symbol)).length;
}

/** A layout's cells in reading order, 1 for a mine, packed `bits` to a number with the first cell highest. */
export function packMines(layout: Rows, bits: number): number[] {
  const cells = layout.join("").replaceAll(".", "0").replaceAll("*", "1");
  return (cells.match(new RegExp(`.{1,${bits}}`, "g")) ?? []).map((group) =>
    Number.parseInt(group.padEnd(bits, "0"), 2),
  );
}
