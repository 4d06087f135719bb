// Lesson 12. Read README.md, then replace each "TODO". checks.ts shows what is still wrong.

import type { Cell, CellAt, Next, Previous, SetCell, Uncover } from "../parts.js";

/** The eight neighbors of a cell, as a tuple. Some may be off the board. `X` and `Y` are only short names. */
type Around<Where extends Cell, X = Where[0], Y = Where[1]> = [
  [Previous<X>, Previous<Y>],
  [X, Previous<Y>],
  [Next<X>, Previous<Y>],
  [Previous<X>, Y],
  [Next<X>, Y],
  [Previous<X>, Next<Y>],
  [X, Next<Y>],
  [Next<X>, Next<Y>],
];

/** The view with that one cell open. If the cell is not `"#"`, nothing changes. */
export type OpenCell<Mines extends unknown[], View, Where extends Cell> = "TODO";

/** `Around` the cell, if it is still `"#"` and will show 0. Otherwise `[]`. */
export type Spread<Mines extends unknown[], View, Where extends Cell> = "TODO";

/** The view once every cell of the tuple `Queue` is revealed, with all that floods from them. */
export type Flood<Mines extends unknown[], View, Queue> = "TODO";

/* eslint @typescript-eslint/no-unused-vars: off */
