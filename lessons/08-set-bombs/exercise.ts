// Lesson 8. Read README.md, then replace each "TODO". checks.ts shows what is still wrong.

import type { ArrayOf, Cell } from "../parts.js";

type ItemAt<List, Index extends number> = `${Index}` extends keyof List ? List[`${Index}`] : undefined;

/** `Side` rows of `Side` cells, each holding `Item`. */
export type FilledGrid<Side, Item> = "TODO";

/** What the grid holds at `[x, y]`, or `undefined` off the board. */
export type CellAt<Grid, Where extends Cell> = "TODO";

/** A copy of the tuple with `Item` at `Index`. */
export type SetAt<List, Index extends number, Item> = "TODO";

/** A copy of the grid with `Item` at `[x, y]`. */
export type SetCell<Grid, Where extends Cell, Item> = "TODO";

/** A copy of the grid with `"B"` at each cell of the tuple `Mines`. */
export type SetBomb<Grid, Mines> = "TODO";

/* eslint @typescript-eslint/no-unused-vars: off */
