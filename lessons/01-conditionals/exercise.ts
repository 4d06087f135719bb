// Lesson 1. Read README.md, then replace each "TODO". checks.ts shows what is still wrong.

export type Bit = "0" | "1";

/** `true` for a mine, `"B"`; `false` for anything else. */
export type IsMine<Content> = "TODO";

/** `"1"` for `"0"`, and `"0"` for `"1"`. */
export type Flip<Value extends Bit> = "TODO";

/** A hidden cell, `"#"`, becomes a flag, `"F"`. A flag becomes hidden again. Anything else stays as it is. */
export type ToggleFlag<Mark> = "TODO";

/** `"1"` when the two bits differ, `"0"` when they are the same. */
export type XorBit<Left extends Bit, Right extends Bit> = "TODO";

type Columns = { a: 0; b: 1; c: 2; d: 3; e: 4; f: 5; g: 6; h: 7 };

/** The number that `Columns` holds for a letter, or `undefined` when it has no such letter. */
export type ColumnIndex<Letter> = "TODO";

/* eslint @typescript-eslint/no-unused-vars: off */
