import { expectTypeOf } from "expect-type";
import { expectType } from "tsd";
import type { Bit, Random, RandomsBitsPair } from "typesweeper";
import { value } from "../support.js";

type Bits<Text, Done extends Bit[] = []> = Text extends `${infer One extends Bit}${infer Rest}`
  ? Bits<Rest, [...Done, One]>
  : Done;

// xorshift32 from 1 gives 270369, then 67634689.
expectType<Bits<"00000000000001000010000000100001">>(value<Random<["1"]>>());
expectType<Bits<"00000100000010000000011000000001">>(value<Random<Random<["0", "1"]>>>());
expectTypeOf<Random<[]>[number]>().toEqualTypeOf<"0">();

expectType<"bits must be a literal, not any">(value<Random<any>["problem"]>());
expectType<"bits must be a literal, not never">(value<Random<never>["problem"]>());
expectType<"bits must be a literal, not an array">(value<Random<Bit[]>["problem"]>());
expectType<"each bit of bits must be a literal, not a union">(value<Random<[Bit]>["problem"]>());
expectType<"bits must be at most 32 bits, not 33">(value<Random<["1", ...Random<["1"]>]>["problem"]>());

expectTypeOf<RandomsBitsPair<1, 2, 2, 3, [1, 0]>>().toEqualTypeOf<"0,0" | "0,1" | "1,1">();
expectTypeOf<RandomsBitsPair<1, 4, 1, 2, [0, 0], "opening">>().toEqualTypeOf<"2,0" | "3,0">();
expectTypeOf<RandomsBitsPair<1, 3, 1, 2, [0, 0], "opening">>().toEqualTypeOf<"1,0" | "2,0">();
expectTypeOf<RandomsBitsPair<1, 3, 3, 0, [0, 0]>>().toBeNever();
expectTypeOf<RandomsBitsPair<42, 9, 9, 10, [4, 4]>>().toEqualTypeOf<RandomsBitsPair<"42", 9, 9, 10, [4, 4]>>();
expectTypeOf<RandomsBitsPair<42, 9, 9, 10, [4, 4]>>().not.toEqualTypeOf<RandomsBitsPair<43, 9, 9, 10, [4, 4]>>();

expectType<"count must be a whole number from 0 to 3, not 4">(value<RandomsBitsPair<1, 2, 2, 4, [0, 0]>["problem"]>());
expectType<"seed must be a literal, not any">(value<RandomsBitsPair<any, 2, 2, 1, [0, 0]>["problem"]>());
expectType<"width must be a literal, not a union">(value<RandomsBitsPair<1, 2 | 3, 2, 1, [0, 0]>["problem"]>());
expectType<"count must be a literal, not number">(value<RandomsBitsPair<1, 2, 2, number, [0, 0]>["problem"]>());
expectType<"the first click must be a literal, not never">(value<RandomsBitsPair<1, 2, 2, 1, never>["problem"]>());
expectType<"y of the first click must be a whole number from 0 to 1, not 2">(
  value<RandomsBitsPair<1, 2, 2, 1, [0, 2]>["problem"]>(),
);
