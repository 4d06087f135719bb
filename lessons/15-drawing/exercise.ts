// Lesson 15. Read README.md, then replace each "TODO". checks.ts shows what is still wrong.

import type { Join } from "../parts.js";

/** The row with `"."` in place of each 0. */
export type Dots<Row> = "TODO";

/** `". 2 #"` for `[0, 2, "#"]`. */
export type DrawRow<Row> = "TODO";

type Alphabet = ["a", "b", "c", "d", "e", "f", "g", "h"];
type Letters<Row> = { [Key in keyof Row]: Key extends keyof Alphabet ? Alphabet[Key] : "?" };

/** `{ cols: "a b c" }` for any row of three cells. */
export type Header<Row> = "TODO";

type Lines = { row1: 0; row2: 1; row3: 2; row4: 3; row5: 4; row6: 5; row7: 6; row8: 7 };

/** An object with each row of the view drawn under its key: `row1`, `row2` and so on. */
export type DrawRows<View extends unknown[]> = "TODO";

/** One object with all the properties of an intersection. */
export type Merge<Parts> = "TODO";

/** One object: the header, and then the rows. */
export type Show<View extends unknown[]> = "TODO";

/* eslint @typescript-eslint/no-unused-vars: off */
