// Lesson 21. Read README.md, then replace each "TODO". checks.ts shows what is still wrong.

import type { Block, Column, Everywhere } from "../named.js";

/** Those of `Cells` that are in the row. */
export type InRow<Cells, Row extends string> = "TODO";

/** The hidden cells that touch an open one. */
export type Border<Open> = "TODO";

/** What the table holds under any of `Keys`. A key that it lacks adds nothing. */
export type LookUp<Table, Keys> = "TODO";

/** For a board that has only `Cells`: a table from each cell to its block on that board. */
export type Neighborhood<Cells extends string> = "TODO";

/** A table from each cell of the board to its row. */
export type RowOf<Columns extends string, Rows extends string> = "TODO";

/** A table from each cell that has a mine in its block to the set of those mines. */
export type MinesNear<Mines> = "TODO";

/* eslint @typescript-eslint/no-unused-vars: off */
