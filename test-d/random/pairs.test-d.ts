import { expectTypeOf } from "expect-type";
import type { RandomsBitsPair } from "typesweeper";

// The click is always spared, and its neighbors too if that leaves room.
expectTypeOf<RandomsBitsPair<1, 2, 2, 3, [1, 0]>>().toEqualTypeOf<"0,0" | "0,1" | "1,1">();
expectTypeOf<RandomsBitsPair<1, 4, 1, 2, [0, 0], "opening">>().toEqualTypeOf<"2,0" | "3,0">();
expectTypeOf<RandomsBitsPair<1, 3, 1, 2, [0, 0], "opening">>().toEqualTypeOf<"1,0" | "2,0">();
expectTypeOf<RandomsBitsPair<1, 3, 3, 0, [0, 0]>>().toBeNever();

// Exactly half of the free cells are drawn as mines, and any more by drawing the others. Saved games rely on it.
expectTypeOf<RandomsBitsPair<1, 5, 5, 8, [2, 2], "opening">>().toEqualTypeOf<
  "0,0" | "3,0" | "0,1" | "0,3" | "4,3" | "0,4" | "3,4" | "4,4"
>();
expectTypeOf<RandomsBitsPair<1, 4, 4, 8, [1, 1]>>().toEqualTypeOf<
  "0,0" | "2,1" | "3,1" | "0,2" | "1,2" | "2,2" | "0,3" | "2,3"
>();

// A number is the same seed as its text.
expectTypeOf<RandomsBitsPair<42, 9, 9, 10, [4, 4]>>().toEqualTypeOf<RandomsBitsPair<"42", 9, 9, 10, [4, 4]>>();
expectTypeOf<RandomsBitsPair<42, 9, 9, 10, [4, 4]>>().not.toEqualTypeOf<RandomsBitsPair<43, 9, 9, 10, [4, 4]>>();

// Bad input gets a message.
expectTypeOf<RandomsBitsPair<1, 2, 2, 4, [0, 0]>>().toEqualTypeOf<{
  problem: "count must be a whole number from 0 to 3, not 4";
}>();
expectTypeOf<RandomsBitsPair<any, 2, 2, 1, [0, 0]>>().toEqualTypeOf<{ problem: "seed must be a literal, not any" }>();
expectTypeOf<RandomsBitsPair<1, 2 | 3, 2, 1, [0, 0]>>().toEqualTypeOf<{
  problem: "width must be a literal, not a union";
}>();
expectTypeOf<RandomsBitsPair<1, never, 2, 1, [0, 0]>>().toEqualTypeOf<{
  problem: "width must be a literal, not never";
}>();
expectTypeOf<RandomsBitsPair<1, 2, 2, number, [0, 0]>>().toEqualTypeOf<{
  problem: "count must be a literal, not number";
}>();
expectTypeOf<RandomsBitsPair<1, 2, 2, 1, never>>().toEqualTypeOf<{
  problem: "the first click must be a literal, not never";
}>();
