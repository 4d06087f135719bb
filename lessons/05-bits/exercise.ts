// Lesson 5. Read README.md, then replace each "TODO". checks.ts shows what is still wrong.

import type { Bit, XorBit } from "../parts.js";

/** `left ^ right`, for two tuples of bits of the same width. */
export type Xor<Left, Right> = "TODO";

/** `bits << 1`: the first bit falls off, and `"0"` comes in at the end. */
export type LeftOnce<Bits> = "TODO";

/** `bits >> 1`: the last bit falls off, and `"0"` comes in at the front. */
export type RightOnce<Bits> = "TODO";

/** `bits << by`. */
export type ShiftLeft<Bits, By, Done extends unknown[] = []> = "TODO";

/** `bits >> by`. */
export type ShiftRight<Bits, By, Done extends unknown[] = []> = "TODO";

/* eslint @typescript-eslint/no-unused-vars: off */
