import { Failure } from "../failure.js";
import { LIMITS } from "../mirror/internal.js";
import { cellName, type Point } from "./cells.js";
import type { FixedSetup } from "./game-text.js";

export interface ImportOptions {
  /** The mine total: a position that gives none needs it, and any other board is held against it. */
  readonly mines?: number | undefined;
  /** Leave out the moves that changed nothing. */
  readonly trim?: boolean | undefined;
}

/** What there is to import, as bytes and as text. */
export interface Input {
  readonly bytes: Uint8Array;
  /** The lines, whatever the encoding and the line ends were. */
  readonly lines: readonly string[];
  /** Whether it holds characters that no text file does. */
  readonly isBinary: boolean;
  /** The mine total, if the user gave one. */
  readonly mines: number | undefined;
}

/** One game as a reader found it, with all else that the file says of it. `verify` holds the one against the other. */
export interface Reading {
  readonly setup: FixedSetup;
  readonly moves?: readonly string[];
  readonly mines?: number | undefined;
  readonly threeBV?: number | undefined;
  readonly outcome?: Outcome | undefined;
  /** The cells that the recording program opened, each with the number that it drew there. */
  readonly shown?: readonly (Point & { readonly number: number })[];
  /** What the reader decided where it had a choice, for the user to see. */
  readonly notes?: readonly string[];
}

/** How a game ended by the file's account. `"over"` is won or lost. */
export interface Outcome {
  readonly status: "won" | "lost" | "over";
  /** Where the file says so: `its Status is "won"`. */
  readonly evidence: string;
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

/** A position that does not say how many mines it has. Ask the user, and import it again with `mines`. */
export class NeedsMineTotal extends Failure {}

const MAX_BOARDS = 1000;

export function checkSize(width: number, height: number): void {
  if ([width, height].every((side) => side >= 1 && side <= LIMITS.side)) return;
  throw new Failure(`the board is ${width} wide and ${height} high; each side must be 1 to ${LIMITS.side}`);
}

export function checkBoardCount(count: number): void {
  if (count > MAX_BOARDS) throw new Failure(`too many boards; the limit is ${MAX_BOARDS}`);
}

/** For a board that is written as a fixed number of digits. */
export function checkDigits(subject: string, digits: string, wanted: number, stray: RegExp, kind: string): void {
  const [symbol] = stray.exec(digits) ?? [];
  if (symbol) throw new Failure(`${subject} has ${excerpt(symbol)} where a ${kind} digit should be`);
  if (digits.length === wanted) return;
  const fault = digits.length < wanted ? "is cut off" : "is too long";
  throw new Failure(`${subject} ${fault}: its size takes ${wanted} ${kind} digits, and it has ${digits.length}`);
}

/** The rows of a board, given which cells hold a mine. Cells are numbered in reading order. */
export function layoutOf(width: number, height: number, isMine: (cell: number) => boolean): string[] {
  checkSize(width, height);
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => (isMine(y * width + x) ? "*" : ".")).join(""),
  );
}

/** The rows of a board, given a list of its mines. */
export function layoutWith(width: number, height: number, mines: readonly Point[]): string[] {
  checkSize(width, height);
  const cells = new Set<number>();
  for (const { x, y } of mines) {
    if (x < 0 || y < 0) throw new Failure(`a mine is off the ${width}×${height} board`);
    if (x >= width || y >= height) {
      throw new Failure(`the mine at ${cellName({ x, y })} is off the ${width}×${height} board`);
    }
    if (cells.has(y * width + x)) throw new Failure(`the mine at ${cellName({ x, y })} is listed twice`);
    cells.add(y * width + x);
  }
  return layoutOf(width, height, (cell) => cells.has(cell));
}

/** The start of a text from the file, quoted for a message. */
export const excerpt = (text: string): string => JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}…` : text);

/** `1 mine`, `2 mines`. */
export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;
