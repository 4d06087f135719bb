import type { Cell, Count, Next, Pairs, Previous, Without } from "../parts.js";

/** The set of `Value`, the number before it and the number after it. */
export type Near<Value> = Previous<Value> | Value | Next<Value>;

/** The set of the eight cells round a cell, on the board or not. */
export type Neighbors<Where extends Cell> = Without<Pairs<Near<Where[0]>, Near<Where[1]>>, Where>;

/** How many of the mines are neighbors of the cell. */
export type MinesAround<Mines extends unknown[], Where extends Cell> = Count<Mines, Neighbors<Where>>;

/** What the cell shows once it is open: `"X"` for a mine, otherwise its count. */
export type Uncover<Mines extends unknown[], Where extends Cell> = Where extends Mines[number]
  ? "X"
  : MinesAround<Mines, Where>;
