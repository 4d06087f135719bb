// Lesson 26. Read README.md, then replace each "TODO". checks.ts shows what is still wrong.

import type { Cell } from "../parts.js";

/** The number of mines less the number of flags. It can be negative. */
export type MinesLeft<Mines extends unknown[], View> = "TODO";

/** The view after a chord on the cell. */
export type Chord<Mines extends unknown[], View, Where extends Cell> = "TODO";

/** The view after a reveal of the cell, on a board that wraps round its edges. */
export type RevealWrapped<Mines extends unknown[], View extends unknown[][], Where extends Cell> = "TODO";

/* eslint @typescript-eslint/no-unused-vars: off */
