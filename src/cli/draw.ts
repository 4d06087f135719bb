import type { Board, Risks } from "../compiler/index.js";
import { cellName, type Point } from "../formats/cells.js";
import { columnName, range } from "../mirror/internal.js";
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
  /** Drawn in place of `#`. */
  readonly risks?: Risks | undefined;
}

/** Column letters, then the rows. Brackets mark the cursor, color or not. */
export function drawRows(rows: readonly string[], colors: Colors, marks: Marks = {}): string[] {
  if (rows.length === 0) return [];
  const { window = wholeOf(rows), cursor, risks } = marks;
  const columns = span(window.x, window.width);
  const label = (text: string, isCursor: boolean): string => (isCursor ? colors.bold(text) : colors.dim(text));
  const padding = " ".repeat(cellWidth(risks) - 2);

  const header = [0, 1].slice(-headerHeight(rows)).map((place) => {
    const letters = columns.map((x) => padding + label(columnName(x).padStart(2).charAt(place), x === cursor?.x));
    return " ".repeat(MARGIN + 1) + letters.join(" ");
  });

  const body = span(window.y, window.height).map((y) => {
    const at = y === cursor?.y ? cursor.x : Number.NaN;
    const gapBefore = (x: number): string => (x === at ? colors.bold("[") : x === at + 1 ? colors.bold("]") : " ");
    const cells = columns.map((x) => {
      const symbol = rows[y]?.[x] ?? " ";
      const risk = symbol === "#" ? risks?.[cellName({ x, y })] : undefined;
      const cell = risk === undefined ? padding + paint(symbol, colors) : paintRisk(risk, colors);
      return gapBefore(x) + (x === at ? colors.inverse(cell) : cell);
    });
    const number = label(String(y + 1).padStart(MARGIN - 1), y === cursor?.y);
    return `${number} ${cells.join("")}${gapBefore(window.x + window.width)}`;
  });

  return [...header, ...body].map((line) => line.trimEnd());
}

/** `playing, 9 mines left`. */
export function drawStatus({ status, minesLeft }: Board, colors: Colors): string {
  if (status === "invalid") return colors.red(status);
  const word = status === "won" ? colors.green(status) : status === "lost" ? colors.red(status) : status;
  return `${word}, ${minesLeft} ${Math.abs(minesLeft) === 1 ? "mine" : "mines"} left`;
}

/** A whole game, as `show` prints it. */
export function drawGame(
  name: string,
  board: Board,
  colors: Colors,
  remarks: readonly string[] = [],
  risks?: Risks,
): string {
  const lines = [
    `${colors.bold(printable(name))}: ${drawStatus(board, colors)}`,
    ...drawRows(board.rows, colors, { risks }),
  ];
  if (board.problem) lines.push(colors.red(`problem: ${printable(board.problem)}`));
  return [...lines, ...remarks.map(printable)].join("\n");
}
