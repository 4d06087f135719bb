// The Minesweeper Board Format, which Arbiter saves as `.abf`: a byte each of width and height, a 16-bit mine count,
// then an x byte and a y byte for each mine.
import { Failure } from "../failure.js";
import { fromHex } from "./bytes.js";
import type { Point } from "./cells.js";
import { type Exporter, placedMines } from "./exporter.js";
import { checkBoardCount, type Importer, layoutWith, type Reading } from "./importer.js";
import { findCells, widthOf } from "./rows.js";

const HEADER_BYTES = 4;

function parse(bytes: Uint8Array): { width: number; height: number; count: number; size: number; mines: Point[] } {
  const [width = 0, height = 0, high = 0, low = 0] = bytes;
  const count = high * 256 + low;
  const size = HEADER_BYTES + 2 * count;
  const mines: Point[] = [];
  for (let at = HEADER_BYTES; at + 1 < Math.min(size, bytes.length); at += 2) {
    mines.push({ x: bytes[at] ?? 0, y: bytes[at + 1] ?? 0 });
  }
  return { width, height, count, size, mines };
}

/** The format has no signature, so bytes are taken for a board when their numbers agree with each other. */
export function isWholeMbf(bytes: Uint8Array): boolean {
  const { width, height, count, size } = parse(bytes);
  return bytes.length === size && width * height >= Math.max(count, 1);
}

function startsAsMbf(bytes: Uint8Array): boolean {
  const { width, height, count, mines } = parse(bytes);
  return width * height >= Math.max(count, 1) && mines.every(({ x, y }) => x < width && y < height);
}

function readBoard(bytes: Uint8Array): Reading {
  const { width, height, count, size, mines } = parse(bytes);
  if (bytes.length < HEADER_BYTES) throw new Failure("the MBF board is cut off before its mine count");
  if (bytes.length !== size) {
    const fault = bytes.length < size ? "is cut off" : "goes on past its last mine";
    throw new Failure(`the MBF board ${fault}: ${count} mines take ${size} bytes, and it has ${bytes.length}`);
  }
  return { setup: { layout: layoutWith(width, height, mines) } };
}

export const mbf: Importer = {
  name: "an MBF board",
  recognizes: ({ bytes, isBinary }) => isWholeMbf(bytes) || (isBinary && startsAsMbf(bytes)),
  read: ({ bytes }) => [readBoard(bytes)],
};

/** The fullest board, with `0x` and a comma to each byte, is shorter than this. */
const MAX_HEX_LINE = 130_000;

const isOdd = ({ length }: string): boolean => length % 2 === 1;

/** The digits on each line. Lines of words before and after them are left out. With anything else there are none. */
function hexLines(lines: readonly string[]): string[] {
  const found: string[] = [];
  let hasEnded = false;
  for (const line of lines) {
    if (line.length > MAX_HEX_LINE) return [];
    const words = line.replace(/\b0x|["'`[\]]/gi, "").match(/[^\s,;]+/g) ?? [];
    if (words.length === 0) continue;
    if (words.every((word) => /^[\da-f]+$/i.test(word))) {
      // Only the last byte may lack a digit, as in a text that was cut off.
      if (hasEnded || words.slice(0, -1).some(isOdd) || found.push(words.join("")) > MAX_HEX_LINE) return [];
      hasEnded = words.some(isOdd);
    } else if (/\p{L}{3}/u.test(line)) hasEnded = found.length > 0;
    else return [];
  }
  return found;
}

/** One board over any number of lines, or one board a line. */
function boardsInHex(lines: readonly string[]): Uint8Array[] {
  const digits = hexLines(lines);
  const isOneALine = digits.length > 1 && digits.every((line) => isWholeMbf(fromHex(line)));
  const whole = digits.join("");
  return isOneALine ? digits.map(fromHex) : [fromHex(isOdd(whole) ? whole.slice(0, -1) : whole)];
}

export const hexMbf: Importer = {
  name: "an MBF board in hex",
  recognizes({ lines, isBinary }) {
    const [board] = isBinary ? [] : boardsInHex(lines);
    return board !== undefined && board.length >= HEADER_BYTES && (isWholeMbf(board) || startsAsMbf(board));
  },
  read({ lines }) {
    const boards = boardsInHex(lines);
    checkBoardCount(boards.length);
    return boards.map(readBoard);
  },
};

export const writeMbf: Exporter = (game) => {
  const layout = placedMines(game);
  const mines = findCells(layout, "*");
  const header = [widthOf(layout), layout.length, mines.length >> 8, mines.length & 0xff];
  return Uint8Array.from([...header, ...mines.flatMap(({ x, y }) => [x, y])]);
};
