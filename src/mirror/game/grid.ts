/** The shape of a board. As in the types, a cell is its name, such as "e5". */
import { LIMITS } from "./limits.js";

export type Cells = ReadonlySet<string>;

export interface Grid {
  readonly width: number;
  readonly height: number;
}

export const range = (length: number): number[] => Array.from({ length }, (_, index) => index);

const LETTERS = "abcdefghijklmnopqrstuvwxyz";

export function columnName(x: number): string {
  const letter = LETTERS.charAt(x % LETTERS.length);
  return x < LETTERS.length ? letter : columnName(Math.floor(x / LETTERS.length) - 1) + letter;
}

export const cellAt = (x: number, y: number): string => `${columnName(x)}${y + 1}`;

/** The zero-based place of a name that is letters, then digits. */
export function coordinates(cell: string): [x: number, y: number] {
  let [column, row] = [0, 0];
  for (const character of cell) {
    if (character >= "a") column = column * LETTERS.length + LETTERS.indexOf(character) + 1;
    else row = row * 10 + Number(character);
  }
  return [column - 1, row - 1];
}

export const isOn = ({ width, height }: Grid, x: number, y: number): boolean =>
  x >= 0 && x < width && y >= 0 && y < height;

export const areaOf = ({ width, height }: Grid): number => width * height;

/** As `GridOf` does in the types, a grid works out its tables when they are first read, and then keeps them. */
interface Tables {
  readonly cells: readonly string[];
  readonly neighborhood: ReadonlyMap<string, readonly string[]>;
}

const TABLES = new WeakMap<Grid, Tables>();

function tablesOf(grid: Grid): Tables {
  const kept = TABLES.get(grid);
  if (kept) return kept;
  const rows = range(grid.height).map((y) => range(grid.width).map((x) => cellAt(x, y)));
  const near = <Item>(list: Item[], index: number): Item[] => list.slice(Math.max(index - 1, 0), index + 2);
  const neighborhood = new Map<string, string[]>();
  for (const [y, row] of rows.entries()) {
    for (const [x, cell] of row.entries())
      neighborhood.set(
        cell,
        near(rows, y).flatMap((line) => near(line, x)),
      );
  }
  const tables = { cells: rows.flat(), neighborhood };
  TABLES.set(grid, tables);
  return tables;
}

/** Every cell, in reading order. */
export const cellsOf = (grid: Grid): readonly string[] => tablesOf(grid).cells;

/** A cell and its neighbors, in reading order. */
export const neighborhood = (grid: Grid, cell: string): readonly string[] =>
  tablesOf(grid).neighborhood.get(cell) ?? [];

/** The neighborhoods of some cells, together. */
export function neighborhoods(grid: Grid, cells: Iterable<string>): Set<string> {
  const found = new Set<string>();
  for (const cell of cells) for (const near of neighborhood(grid, cell)) found.add(near);
  return found;
}

/** One string for each row, with `face` of each cell. */
export const lines = ({ width, height }: Grid, face: (cell: string) => string): string[] =>
  range(height).map((y) =>
    range(width)
      .map((x) => face(cellAt(x, y)))
      .join(""),
  );

export interface Field {
  readonly grid: Grid;
  readonly mines: Cells;
  /** In a position alone, nobody knows the mines: there are only the numbers on the open cells. */
  readonly counts?: ReadonlyMap<string, number>;
}

export const mineCount = ({ grid, mines, counts }: Field, cell: string): number =>
  counts?.get(cell) ?? neighborhood(grid, cell).filter((near) => mines.has(near)).length;

/** What is under a cell: `*` for a mine, and for a safe cell its number. */
export const content = (field: Field, cell: string): string =>
  field.mines.has(cell) ? "*" : `${mineCount(field, cell)}`;

/** Some cells, in reading order. */
export function inOrder(cells: Iterable<string>): string[] {
  const ranked = [...new Set(cells)].map((cell) => {
    const [x, y] = coordinates(cell);
    return { cell, rank: y * LIMITS.side + x };
  });
  return ranked.sort((one, other) => one.rank - other.rank).map(({ cell }) => cell);
}

export const without = (cells: readonly string[], others: readonly string[]): string[] =>
  cells.filter((cell) => !others.includes(cell));
