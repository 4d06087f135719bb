import { expectTypeOf } from "expect-type";
import type { DigitsOf, MultiplyAdd, MultiplyDigits, TallyOfDigits } from "../../src/engine/core/digits.js";

// The ones come first, and zero has no digits.
expectTypeOf<DigitsOf<"************">>().toEqualTypeOf<"21">();
expectTypeOf<DigitsOf<"">>().toEqualTypeOf<"">();
expectTypeOf<TallyOfDigits<"01">>().toEqualTypeOf<"**********">();

// 999 × 1 + 1 carries all the way, and 25 × 4 + 7 is 107.
expectTypeOf<MultiplyAdd<"999", "1", "1">>().toEqualTypeOf<"0001">();
expectTypeOf<MultiplyAdd<"52", "4", "7">>().toEqualTypeOf<"701">();

// The carry runs on into a longer addend: 7 × 9 + 9,950 is 10,013, and 7 × 9 + 1,250 is 1,313.
expectTypeOf<MultiplyAdd<"7", "9", "0599">>().toEqualTypeOf<"31001">();
expectTypeOf<MultiplyAdd<"7", "9", "0521">>().toEqualTypeOf<"3131">();

// 12 × 105 is 1,260.
expectTypeOf<MultiplyDigits<"21", "501">>().toEqualTypeOf<"0621">();
