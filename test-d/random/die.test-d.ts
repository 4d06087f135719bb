import { expectTypeOf } from "expect-type";
import type { ComputedDie, Die } from "../../src/engine/random/die.js";

// Hex 14 is 20, and 20 % 7 is 6. The last fair byte is 251.
expectTypeOf<Die<7>["1"]["4"]>().toEqualTypeOf<"6">();
expectTypeOf<Die<7>["f"]["b"]>().toEqualTypeOf<"6">();
expectTypeOf<Die<7>["f"]["c"]>().toBeNever();

// The dice that are written out are the computed ones.
type AllFaces<Of> = {
  [High in keyof Of & (string | number) as `${High}`]: {
    [Low in keyof Of[High] & (string | number) as `${Low}`]: Of[High][Low];
  };
};
expectTypeOf<AllFaces<Die<9>>>().toEqualTypeOf<AllFaces<ComputedDie<9>>>();
expectTypeOf<AllFaces<Die<16>>>().toEqualTypeOf<AllFaces<ComputedDie<16>>>();
expectTypeOf<AllFaces<Die<30>>>().toEqualTypeOf<AllFaces<ComputedDie<30>>>();
