// Lesson 3. Read README.md, then replace each "TODO". checks.ts shows what is still wrong.

import type { Bit, Flip } from "../parts.js";

/** Every bit flipped. */
export type FlipAll<Bits> = "TODO";

/** Whether any item of `List` fits `Item`. */
export type Includes<List, Item> = "TODO";

/** The items of `List` that fit `Kind`, in order. */
export type Keep<List, Kind> = "TODO";

/** The rows of a grid, one after another, as one tuple. */
export type Flatten<Grid> = "TODO";

/* eslint @typescript-eslint/no-unused-vars: off */
