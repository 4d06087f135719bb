/** The cells of a board, and who neighbors whom. As in the types, a cell is its name, such as "e5". */
import { LIMITS } from "./limits.js";
import { PLAIN, type Shape } from "./shapes.js";

export type Cells = ReadonlySet<string>;

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Grid extends Size {
  readonly shape: Shape;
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

export const isOn = ({ width, height }: Size, x: number, y: number): boolean =>
  x >= 0 && x < width && y >= 0 && y < height;

export const areaOf = ({ width, height }: Size): number => width * height;

/** As `GridOf` does in the types, a grid works out a table when it is first read, and then keeps it. */
function kept<Key extends Size, Table>(make: (grid: Key) => Table): (grid: Key) => Table {
  const tables = new WeakMap<Key, Table>();
  return (grid) => tables.get(grid) ?? (tables.set(grid, make(grid)).get(grid) as Table);
}

/** Every cell, in reading order. */
export const cellsOf = kept(({ width, height }): readonly string[] =>
  range(height).flatMap((y) => range(width).map((x) => cellAt(x, y))),
);

/** Lays the stencil on a cell. This is the only place that knows who neighbors whom. */
function underStencil(grid: Grid, cell: string): string[] {
  const { width, height, shape = PLAIN } = grid;
  const [x, y] = coordinates(cell);
  const stencil = y % 2 === 0 ? shape.stencils.odd : shape.stencils.even;
  const marked = stencil.flatMap((line, down) =>
    [...line.matchAll(/[xo]/g)].flatMap(({ index: across }) => {
      const [nearX, nearY] = [x + across - (line.length - 1) / 2, y + down - (stencil.length - 1) / 2];
      if (shape.wrap) return cellAt((nearX + width) % width, (nearY + height) % height);
      return isOn(grid, nearX, nearY) ? cellAt(nearX, nearY) : [];
    }),
  );
  return inOrder(marked);
}

const tableOf = kept((grid: Grid) => new Map(cellsOf(grid).map((cell) => [cell, underStencil(grid, cell)])));

/** A cell and its neighbors, in reading order. */
export const neighborhood = (grid: Grid, cell: string): readonly string[] => tableOf(grid).get(cell) ?? [];

export const neighbors = (grid: Grid, cell: string): string[] => without(neighborhood(grid, cell), [cell]);

/** The neighborhoods of some cells, together. */
export function neighborhoods(grid: Grid, cells: Iterable<string>): Set<string> {
  const found = new Set<string>();
  for (const cell of cells) for (const near of neighborhood(grid, cell)) found.add(near);
  return found;
}

/** One string for each row, with `face` of each cell. */
export const lines = ({ width, height }: Size, face: (cell: string) => string): string[] =>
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
