import { cellAt, coordinates } from "../mirror/internal.js";

/** A cell by column and row, from zero. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export const cellName = ({ x, y }: Point): string => cellAt(x, y);

/** The cell that a text ends with: `"flag e5"` gives `{ x: 4, y: 4 }`. */
export function lastCellIn(text: string): Point | undefined {
  const [, name] = /\b([a-z]{1,2}\d{1,4})[\s,;?]*$/.exec(text.toLowerCase()) ?? [];
  if (!name) return undefined;
  const [x, y] = coordinates(name);
  return { x, y };
}
