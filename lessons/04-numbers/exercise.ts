// Lesson 4. Read README.md, then replace each "TODO". checks.ts shows what is still wrong.

import type { Keep } from "../parts.js";

/** A tuple that holds `Item`, `Length` times. */
export type ArrayOf<Length, Item, Built extends unknown[] = []> = "TODO";

/** How many items of `List` fit `Kind`. */
export type Count<List, Kind> = "TODO";

/** One more than `Value`. */
export type Next<Value> = "TODO";

/** One less than `Value`. For 0, that is -1. */
export type Previous<Value> = "TODO";

/** 2 to the power of `Exponent`. */
export type PowerOfTwo<Exponent, Done extends unknown[] = [], Total extends unknown[] = [0]> = "TODO";

/** The number that a tuple of bits spells, highest bit first. */
export type ToDecimal<Bits, Total extends unknown[] = []> = "TODO";

/* eslint @typescript-eslint/no-unused-vars: off */
