// Lesson 10. Read README.md, then replace each "TODO". checks.ts shows what is still wrong.

import type { Cell, Count, Next, Pairs, Previous, Without } from "../parts.js";

/** The set of `Value`, the number before it and the number after it. */
export type Near<Value> = "TODO";

/** The set of the eight cells round a cell, on the board or not. */
export type Neighbors<Where extends Cell> = "TODO";

/** How many of the mines are neighbors of the cell. */
export type MinesAround<Mines extends unknown[], Where extends Cell> = "TODO";

/** What the cell shows once it is open: `"X"` for a mine, otherwise its count. */
export type Uncover<Mines extends unknown[], Where extends Cell> = "TODO";

/* eslint @typescript-eslint/no-unused-vars: off */
