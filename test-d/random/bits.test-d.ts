import { expectTypeOf } from "expect-type";
import type { Bit, Random } from "typesweeper";
import type { Pack } from "../../src/engine/random/bits.js";

type Bits<Text, Done extends Bit[] = []> = Text extends `${infer One extends Bit}${infer Rest}`
  ? Bits<Rest, [...Done, One]>
  : Done;

// xorshift32 from 1 gives 270369, then 67634689.
expectTypeOf<Random<["1"]>>().toEqualTypeOf<Bits<"00000000000001000010000000100001">>();
expectTypeOf<Random<Random<["0", "1"]>>>().toEqualTypeOf<Bits<"00000100000010000000011000000001">>();
expectTypeOf<Random<[]>[number]>().toEqualTypeOf<"0">();
expectTypeOf<Pack<["1", "1", "1", "1", "1"]>>().toEqualTypeOf<"0000001f">();

// Bad input gets a message.
expectTypeOf<Random<any>>().toEqualTypeOf<{ problem: "bits must be a literal, not any" }>();
expectTypeOf<Random<never>>().toEqualTypeOf<{ problem: "bits must be a literal, not never" }>();
expectTypeOf<Random<Bit[]>>().toEqualTypeOf<{ problem: "bits must be a literal, not an array" }>();
expectTypeOf<Random<[Bit]>>().toEqualTypeOf<{ problem: "each bit of bits must be a literal, not a union" }>();
expectTypeOf<Random<["1", ...Random<["1"]>]>>().toEqualTypeOf<{ problem: "bits must be at most 32 bits, not 33" }>();
