import { expectTypeOf } from "expect-type";
import type { Draw } from "../../src/engine/random/draw.js";

// After the word 00000001 comes 00042021, whose bytes 0, 4, 32 and 33 make two pairs.
expectTypeOf<Draw<10, 10, "00000001", never, "*">>().toEqualTypeOf<"0,4">();
expectTypeOf<Draw<10, 10, "00000001", never, "**">>().toEqualTypeOf<"0,4" | "2,3">();

// A pair that is taken is skipped, and stays in the result.
expectTypeOf<Draw<10, 10, "00000001", "0,4", "*">>().toEqualTypeOf<"0,4" | "2,3">();
expectTypeOf<Draw<10, 10, "00000001", "9,9", "">>().toEqualTypeOf<"9,9">();
