// Lesson 16. Read README.md, then replace each "TODO". checks.ts shows what is still wrong.

import type { Cell, CellAt, CountLong, Flatten, Flood, Move, ParseMove, SetCell, ToggleFlag } from "../parts.js";

/** The view with a flag set on, or taken off, the cell. */
export type Flag<View, Where extends Cell> = "TODO";

/** The view after one move. */
export type Apply<Mines extends unknown[], View, Action extends Move> = "TODO";

/** `"lost"`, `"won"` or `"playing"`. */
export type Status<Mines extends unknown[], View> = "TODO";

/** `{ view }` after a tuple of moves such as `["a1", "!b1"]`, or `{ view, problem }` just before the first bad one. */
export type Play<Mines extends unknown[], View, Words> = "TODO";

/* eslint @typescript-eslint/no-unused-vars: off */
