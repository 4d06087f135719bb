// Lesson 2. Read README.md, then replace each "TODO". checks.ts shows what is still wrong.

import type { Bit, ColumnIndex, Flip } from "../parts.js";

/** A column and a row, both counted from 0. */
export type Cell = [number, number];

/** The first item of a tuple, or `undefined` when it is empty. */
export type First<List> = "TODO";

/** A tuple without its last item. The empty tuple stays empty. */
export type DropLast<List> = "TODO";

/** `[y, x]` for `[x, y]`. */
export type Swap<Where extends Cell> = "TODO";

/** The same bits with the first one flipped. The empty tuple stays empty. */
export type FlipFirst<Bits> = "TODO";

/** The cell `[x, Y]`, where x is the index of the column `Letter`; or the text `"no such column"`. */
export type ToCell<Letter, Y extends number> = "TODO";

/* eslint @typescript-eslint/no-unused-vars: off */
