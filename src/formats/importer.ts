import { Failure } from "../compiler/failure.js";

/** What there is to import, as bytes and as text. */
export interface Input {
  readonly bytes: Uint8Array;
  /** The lines, whatever the encoding and the line ends were. */
  readonly lines: readonly string[];
  /** Whether it holds characters that no text file does. */
  readonly isBinary: boolean;
}

export interface Reading {
  /** Rows of `*` and `.`. */
  readonly layout: readonly string[];
  readonly moves: readonly string[];
  /** Set when the source says that the game was played to its end: the fault to report if the moves stop short. */
  readonly ifUnfinished?: string | undefined;
}

/** One format. A new format is one more of these in `IMPORTERS`. */
export interface Importer {
  /** With its article, as a message would name it. */
  readonly name: string;
  /** Whether the input is meant to be in this format. A damaged file still is, so that its fault can be named. */
  recognizes(input: Input): boolean;
  /** Throws a `Failure` that names the fault. */
  read(input: Input): Reading[] | Promise<Reading[]>;
}

const MAX_SIDE = 100;
const MAX_BOARDS = 1000;

export function checkSize(width: number, height: number): void {
  if ([width, height].every((side) => side >= 1 && side <= MAX_SIDE)) return;
  throw new Failure(`the board is ${width} wide and ${height} high; each side must be 1 to ${MAX_SIDE}`);
}

export function checkBoardCount(count: number): void {
  if (count > MAX_BOARDS) throw new Failure(`too many boards; the limit is ${MAX_BOARDS}`);
}

/** The rows of a board, given which cells hold a mine. Cells are numbered in reading order. */
export const layoutOf = (width: number, height: number, isMine: (cell: number) => boolean): string[] =>
  Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => (isMine(y * width + x) ? "*" : ".")).join(""),
  );

export const countMines = (layout: readonly string[]): number => layout.join("").replaceAll(".", "").length;

/** The start of a text from the file, quoted for a message. */
export const excerpt = (text: string): string => JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}…` : text);

/** A position that does not say how many mines it has. Ask the user, and import it again with `mines`. */
export class NeedsMineTotal extends Failure {}
