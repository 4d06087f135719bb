import type { Block, Column, Everywhere } from "../named.js";

/** Those of `Cells` that are in the row. */
export type InRow<Cells, Row extends string> = Cells & `${Column}${Row}`;

/** The hidden cells that touch an open one. */
export type Border<Open> = Block<Open> & Exclude<Everywhere, Open>;

/** What the table holds under any of `Keys`. A key that it lacks adds nothing. */
export type LookUp<Table, Keys> = Table[Keys & keyof Table];

/** For a board that has only `Cells`: a table from each cell to its block on that board. */
export type Neighborhood<Cells extends string> = { [Cell in Cells]: Block<Cell> & Cells };

/** A table from each cell of the board to its row. */
export type RowOf<Columns extends string, Rows extends string> = { [Row in Rows as `${Columns}${Row}`]: Row };

/** A table from each cell that has a mine in its block to the set of those mines. */
export type MinesNear<Mines> = { [Mine in Mines & string as Block<Mine>]: Mine };
