// Questions about a board that is written as rows, one character a cell.
import { Failure } from "../failure.js";
import { countNeighbors } from "../mirror/internal.js";
import type { Point } from "./cells.js";

export type Rows = readonly string[];

export const widthOf = (rows: Rows): number => rows[0]?.length ?? 0;

/** The cells that hold one of `symbols`, in reading order. */
export const findCells = (rows: Rows, symbols: string): Point[] =>
  rows.flatMap((row, y) => [...row].flatMap((symbol, x) => (symbols.includes(symbol) ? [{ x, y }] : [])));

export const countCells = (rows: Rows, symbols: string): number => findCells(rows, symbols).length;

/** Gives how many neighbors of a cell hold one of `symbols`, for any cell that holds none itself. */
export function counterOf(rows: Rows, symbols: string): (cell: Point) => number {
  const counts = countNeighbors(rows.map((row) => [...row].map((symbol) => (symbols.includes(symbol) ? "*" : "."))));
  if ("problem" in counts) throw new Failure(counts.problem);
  return ({ x, y }) => Number(counts[y]?.[x]);
}

/** A layout's cells in reading order, 1 for a mine, packed `bits` to a number with the first cell highest. */
export function packMines(layout: Rows, bits: number): number[] {
  const cells = layout.join("").replaceAll(".", "0").replaceAll("*", "1");
  return (cells.match(new RegExp(`.{1,${bits}}`, "g")) ?? []).map((group) =>
    Number.parseInt(group.padEnd(bits, "0"), 2),
  );
}
