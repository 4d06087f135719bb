// Lesson 7. Read README.md, then replace each "TODO". checks.ts shows what is still wrong.

import type { Random, Roll } from "../parts.js";

type Second<State> = Random<Random<State>>;
type Third<State> = Random<Second<State>>;

/** Whether `Pair` is one of the items of `Seen`. */
export type IsTaken<Pair, Seen extends unknown[]> = "TODO";

/** A cell `[x, y]`: x is rolled from the third state after `State`, and y from the second. */
export type Draw<State, Level> = "TODO";

/** `Wanted` different cells, in the order drawn. None of them is `FirstClick`. */
export type DrawMines<State, Level, Wanted, FirstClick, Found extends unknown[] = []> = "TODO";

/* eslint @typescript-eslint/no-unused-vars: off */
