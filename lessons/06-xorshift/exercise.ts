// Lesson 6. Read README.md, then replace each "TODO". checks.ts shows what is still wrong.

import type { ShiftLeft, ShiftRight, ToDecimal, Xor } from "../parts.js";

/** `x ^= x << by`. */
export type MixLeft<Bits, By> = "TODO";

/** `x ^= x >> by`. */
export type MixRight<Bits, By> = "TODO";

/** The state after this one: `x ^= x << 7; x ^= x >> 9`. */
export type Random<State> = "TODO";

/** The last `Width` bits. */
export type LowBits<Bits extends unknown[], Width> = "TODO";

/** The number that the last `Level` bits of a state spell: 0 to 3 at level 2, and 0 to 7 at level 3. */
export type Roll<State extends unknown[], Level> = "TODO";

/* eslint @typescript-eslint/no-unused-vars: off */
