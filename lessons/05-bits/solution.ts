import type { Bit, XorBit } from "../parts.js";

/** `left ^ right`, for two tuples of bits of the same width. */
export type Xor<Left, Right> = Left extends [infer LeftBit extends Bit, ...infer LeftRest]
  ? Right extends [infer RightBit extends Bit, ...infer RightRest]
    ? [XorBit<LeftBit, RightBit>, ...Xor<LeftRest, RightRest>]
    : []
  : [];

/** `bits << 1`: the first bit falls off, and `"0"` comes in at the end. */
export type LeftOnce<Bits> = Bits extends [unknown, ...infer Rest] ? [...Rest, "0"] : [];

/** `bits >> 1`: the last bit falls off, and `"0"` comes in at the front. */
export type RightOnce<Bits> = Bits extends [...infer Rest, unknown] ? ["0", ...Rest] : [];

/** `bits << by`. */
export type ShiftLeft<Bits, By, Done extends unknown[] = []> = Done["length"] extends By
  ? Bits
  : ShiftLeft<LeftOnce<Bits>, By, [...Done, 0]>;

/** `bits >> by`. */
export type ShiftRight<Bits, By, Done extends unknown[] = []> = Done["length"] extends By
  ? Bits
  : ShiftRight<RightOnce<Bits>, By, [...Done, 0]>;
