import { expectTypeOf } from "expect-type";
import type { NextWord } from "../../src/engine/random/word.js";

// xorshift32 from 1 gives 270369, then 67634689.
expectTypeOf<NextWord<"00000001">>().toEqualTypeOf<"00042021">();
expectTypeOf<NextWord<"00042021">>().toEqualTypeOf<"04080601">();
expectTypeOf<NextWord<"00000000">>().toEqualTypeOf<"00000000">();
