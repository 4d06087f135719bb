import type { ShiftLeft, ShiftRight, ToDecimal, Xor } from "../parts.js";

/** `x ^= x << by`. */
export type MixLeft<Bits, By> = Xor<Bits, ShiftLeft<Bits, By>>;

/** `x ^= x >> by`. */
export type MixRight<Bits, By> = Xor<Bits, ShiftRight<Bits, By>>;

/** The state after this one: `x ^= x << 7; x ^= x >> 9`. */
export type Random<State> = MixRight<MixLeft<State, 7>, 9>;

/** The last `Width` bits. */
export type LowBits<Bits extends unknown[], Width> = Bits["length"] extends Width
  ? Bits
  : Bits extends [unknown, ...infer Rest]
    ? LowBits<Rest, Width>
    : [];

/** The number that the last `Level` bits of a state spell: 0 to 3 at level 2, and 0 to 7 at level 3. */
export type Roll<State extends unknown[], Level> = ToDecimal<LowBits<State, Level>>;
