/** The shape of a board. As in the types, a cell is its name, such as "e5". */

export type Cells = ReadonlySet<string>;

export interface Grid {
  readonly width: number;
  readonly height: number;
}

export const range = (length: number): number[] => Array.from({ length }, (_, index) => index);

export function columnName(x: number): string {
  const letter = String.fromCharCode(97 + (x % 26));
  return x < 26 ? letter : columnName(Math.floor(x / 26) - 1) + letter;
}

export const cellAt = (x: number, y: number): string => `${columnName(x)}${y + 1}`;

/** The zero-based place of a name that is letters, then digits. */
export function coordinates(cell: string): [x: number, y: number] {
  const digits = cell.search(/\d/);
  const column = [...cell.slice(0, digits)].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 96, 0);
  return [column - 1, Number(cell.slice(digits)) - 1];
}

export const isOn = ({ width, height }: Grid, x: number, y: number): boolean =>
  x >= 0 && x < width && y >= 0 && y < height;

/** Every cell, in reading order. */
export const cellsOf = ({ width, height }: Grid): string[] =>
  range(height).flatMap((y) => range(width).map((x) => cellAt(x, y)));

/** A cell and its neighbors, in reading order. */
export function block(grid: Grid, cell: string): string[] {
  const [x, y] = coordinates(cell);
  const cells: string[] = [];
  for (const row of [y - 1, y, y + 1]) {
    for (const column of [x - 1, x, x + 1]) if (isOn(grid, column, row)) cells.push(cellAt(column, row));
  }
  return cells;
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
}

export const mineCount = ({ grid, mines }: Field, cell: string): number =>
  block(grid, cell).filter((near) => mines.has(near)).length;

/** `*` for a mine, and for a safe cell its number. */
export const truth = (field: Field, cell: string): string =>
  field.mines.has(cell) ? "*" : `${mineCount(field, cell)}`;

/** Some cells, in reading order. */
export function inOrder(cells: Iterable<string>): string[] {
  const rank = (cell: string): number => {
    const [x, y] = coordinates(cell);
    return y * 100 + x;
  };
  return [...new Set(cells)].sort((one, other) => rank(one) - rank(other));
}

/** The blocks of some cells, together. */
export const blocks = (grid: Grid, cells: Iterable<string>): Set<string> =>
  new Set([...cells].flatMap((cell) => block(grid, cell)));

export const without = (cells: readonly string[], others: readonly string[]): string[] =>
  cells.filter((cell) => !others.includes(cell));
