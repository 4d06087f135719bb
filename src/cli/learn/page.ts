// The room that `learn` draws in, and how blocks of lines share it.
import { stripVTControlCharacters } from "node:util";
import { type Colors, printable } from "../output.js";

export interface Page {
  /** The course's folder, as the learner named it. */
  readonly folder: string;
  readonly width: number;
  readonly colors: Colors;
  /** A terminal has few lines, so there the checks stand beside the board. A file or a pipe gets them below it. */
  readonly isScreen?: boolean;
}

export type Block = readonly string[];

/** Between two blocks that stand side by side. */
export const GAP = 4;

/** A ruined tuple prints all its methods; its beginning says enough. */
const LONGEST_TYPE = 240;

export const shorten = (text: string): string =>
  printable(text.length > LONGEST_TYPE ? `${text.slice(0, LONGEST_TYPE)}…` : text);

const lengthOf = (line: string): number => stripVTControlCharacters(line).length;

export const widthOf = (block: Block): number => Math.max(0, ...block.map(lengthOf));

/** One below the other, with an empty line between them. */
export const stack = (...blocks: Block[]): string[] =>
  blocks.filter((block) => block.length > 0).flatMap((block, index) => (index === 0 ? block : ["", ...block]));

export function beside(left: Block, right: Block): string[] {
  const indent = widthOf(left) + GAP;
  return Array.from({ length: Math.max(left.length, right.length) }, (_, row) => {
    const start = left[row] ?? "";
    return right[row] ? start + " ".repeat(indent - lengthOf(start)) + right[row] : start;
  });
}

/** Side by side as far as they fit. */
export function flow(blocks: readonly Block[], width: number): string[] {
  const bands: Block[] = [];
  for (const block of blocks) {
    const last = bands.at(-1);
    if (last && widthOf(last) + GAP + widthOf(block) <= width) bands.splice(-1, 1, beside(last, block));
    else bands.push(block);
  }
  return stack(...bands);
}
