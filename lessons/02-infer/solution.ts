import type { Bit, ColumnIndex, Flip } from "../parts.js";

/** A column and a row, both counted from 0. */
export type Cell = [number, number];

/** The first item of a tuple, or `undefined` when it is empty. */
export type First<List> = List extends [infer Item, ...unknown[]] ? Item : undefined;

/** A tuple without its last item. The empty tuple stays empty. */
export type DropLast<List> = List extends [...infer Rest, unknown] ? Rest : [];

/** `[y, x]` for `[x, y]`. */
export type Swap<Where extends Cell> = Where extends [infer X, infer Y] ? [Y, X] : never;

/** The same bits with the first one flipped. The empty tuple stays empty. */
export type FlipFirst<Bits> = Bits extends [infer Head extends Bit, ...infer Rest] ? [Flip<Head>, ...Rest] : [];

/** The cell `[x, Y]`, where x is the index of the column `Letter`; or the text `"no such column"`. */
export type ToCell<Letter, Y extends number> =
  ColumnIndex<Letter> extends infer X extends number ? [X, Y] : "no such column";
