import type { Board, Risks, Shape } from "../compiler/index.js";
import { cellName, type Point } from "../formats/cells.js";
import { columnName, type Grid, gridOf, neighbors, range } from "../mirror/internal.js";
import { type Colors, printable } from "./output.js";

/** The part of a board to draw. */
export interface Window extends Point {
  readonly width: number;
  readonly height: number;
}

export const wholeOf = (rows: readonly string[]): Window => ({
  x: 0,
  y: 0,
  width: rows[0]?.length ?? 0,
  height: rows.length,
});

/** The grid that a board lies on, to draw it by. Without a shape it is the plain one. */
export function gridUnder(rows: readonly string[], shape: Shape | undefined): Grid {
  const { width, height } = wholeOf(rows);
  return gridOf({ width, height, mines: 0, ...shape });
}

/** How many columns to the right a row stands. */
export const shiftOf = ({ shape }: Grid, y: number): number => (shape.shifted ? y % 2 : 0);

/** The columns that the row numbers take, with the gap after them. */
export const MARGIN = 4;

/** Past `z`, a column's name takes two lines. */
export const headerHeight = (rows: readonly string[]): number => (wholeOf(rows).width > 26 ? 2 : 1);

export function paint(symbol: string, colors: Colors): string {
  const { blueBright, green, redBright, magenta, yellow, cyan, bold, dim, bgRed, bgYellow, black, white } = colors;
  if (symbol === "0") return dim(".");
  if (symbol === "F") return bold(yellow(symbol));
  if (symbol === "*") return bold(redBright(symbol));
  if (symbol === "X") return bgRed(white(bold(symbol)));
  if (symbol === "W") return bgYellow(black(symbol));
  const color = [blueBright, green, redBright, magenta, yellow, cyan, bold, bold][Number(symbol) - 1];
  return color ? color(symbol) : symbol;
}

const span = (start: number, length: number): number[] => range(length).map((index) => start + index);

/** Always two digits, so that without color a risk of 2% is not taken for an open 2. */
function paintRisk(risk: number, colors: Colors): string {
  if (risk === 100) return colors.red("**");
  const digits = String(risk).padStart(2, "0");
  return risk === 0 ? colors.bgGreen(colors.black(digits)) : risk < 50 ? colors.dim(digits) : colors.red(digits);
}

/** The columns that a cell takes, with the gap before it. */
export const cellWidth = (risks: Risks | undefined): number => (risks ? 3 : 2);

export interface Marks {
  readonly window?: Window;
  readonly cursor?: Point;
  readonly shape?: Shape | undefined;
  /** Drawn in place of `#`. */
  readonly risks?: Risks | undefined;
}

/** Column letters, then the rows. Color or not, brackets mark the cursor, and off the plain grid `>` its neighbors. */
export function drawRows(rows: readonly string[], colors: Colors, marks: Marks = {}): string[] {
  if (rows.length === 0) return [];
  const { window = wholeOf(rows), cursor, risks } = marks;
  const grid = gridUnder(rows, marks.shape);
  const near = cursor && grid.shape.label ? neighbors(grid, cellName(cursor)) : [];
  const columns = span(window.x, window.width);
  const label = (text: string, isCursor: boolean): string => (isCursor ? colors.bold(text) : colors.dim(text));
  const padding = " ".repeat(cellWidth(risks) - 2);

  const header = [0, 1].slice(-headerHeight(rows)).map((place) => {
    const letters = columns.map((x) => padding + label(columnName(x).padStart(2).charAt(place), x === cursor?.x));
    return " ".repeat(MARGIN + 1) + letters.join(" ");
  });

  const body = span(window.y, window.height).map((y) => {
    const at = y === cursor?.y ? cursor.x : Number.NaN;
    const isNear = (x: number): boolean => x < window.x + window.width && near.includes(cellName({ x, y }));
    function gapBefore(x: number): string {
      if (x === at || x === at + 1) return colors.bold(x === at ? "[" : "]");
      return isNear(x) ? colors.cyan(">") : " ";
    }
    const cells = columns.map((x) => {
      const symbol = rows[y]?.[x] ?? " ";
      const risk = symbol === "#" ? risks?.[cellName({ x, y })] : undefined;
      const cell = risk === undefined ? padding + paint(symbol, colors) : paintRisk(risk, colors);
      return gapBefore(x) + (x === at ? colors.inverse(cell) : isNear(x) ? colors.underline(cell) : cell);
    });
    const number = label(String(y + 1).padStart(MARGIN - 1), y === cursor?.y);
    return `${number} ${" ".repeat(shiftOf(grid, y))}${cells.join("")}${gapBefore(window.x + window.width)}`;
  });

  return [...header, ...body].map((line) => line.trimEnd());
}

/** A game, as far as drawing it needs. */
export interface Drawn {
  readonly board: Board;
  readonly shape?: Shape;
  /** The number of moves, where the board is an earlier one. */
  readonly at?: number;
}

/** `playing, 9 mines left`, then the grid unless it is the plain one, and the move unless it is the last. */
export function drawStatus({ board: { status, minesLeft, rows }, shape, at }: Drawn, colors: Colors): string {
  if (status === "invalid") return colors.red(status);
  const word = status === "won" ? colors.green(status) : status === "lost" ? colors.red(status) : status;
  const { label } = gridUnder(rows, shape).shape;
  const mines = `${minesLeft} ${Math.abs(minesLeft) === 1 ? "mine" : "mines"} left`;
  const moment = at === undefined ? "" : at === 0 ? "before move 1" : `after move ${at}`;
  return [word, mines, label && `${label} grid`, moment].filter(Boolean).join(", ");
}

/** A whole game, as `show` prints it. */
export function drawGame(
  name: string,
  game: Drawn,
  colors: Colors,
  remarks: readonly string[] = [],
  risks?: Risks,
): string {
  const { board, shape } = game;
  const lines = [
    `${colors.bold(printable(name))}: ${drawStatus(game, colors)}`,
    ...drawRows(board.rows, colors, { risks, shape }),
  ];
  if (board.problem) lines.push(colors.red(`problem: ${printable(board.problem)}`));
  return [...lines, ...remarks.map(printable)].join("\n");
}
