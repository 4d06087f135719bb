// Counting cells, with the types of lesson 22.
import type { CountNames, Next, Tally } from "../22-tallies/solution.js";
import type { Block, Everywhere, Row } from "../named.js";

export type { Minus, Tally } from "../22-tallies/solution.js";

/** How many cells are in a set, as a tally. */
export type CountCells<Cells, Line extends string = "1", Count extends Tally = ""> = Line extends Row
  ? CountCells<Cells, Next[Line], `${Count}${CountNames<ColumnsIn<Cells, Line>, "a">}`>
  : Count;

type ColumnsIn<Cells, Line extends string> = Cells extends `${infer Column}${Line}` ? Column : never;

/** A table from each cell to the number that it shows when it is open, as a tally. */
export type NumbersOf<Mines> = { [Cell in Everywhere]: CountCells<Block<Cell> & Mines> };

/** The constraint for such a table. Against `Tally`, the compiler would work out every entry; against `any`, none. */
// biome-ignore lint/suspicious/noExplicitAny: only `any` keeps the entries lazy
export type Table = { [cell: string]: any };

/* eslint @typescript-eslint/no-explicit-any: off */
