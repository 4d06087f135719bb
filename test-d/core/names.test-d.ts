import { expectTypeOf } from "expect-type";
import type { Least, Near, OneIf, Span, Without } from "../../src/engine/core/names.js";

expectTypeOf<Span<"y", "ab">>().toEqualTypeOf<"y" | "z" | "aa" | "ab">();
expectTypeOf<Near<"z">>().toEqualTypeOf<"y" | "z" | "aa">();

// Numerals are in the order of their values, not of their text.
expectTypeOf<Least<"10" | "9" | "11", "1">>().toEqualTypeOf<"9">();

expectTypeOf<[OneIf<"a", "a" | "b">, OneIf<"c", "a" | "b">]>().toEqualTypeOf<["*", ""]>();
expectTypeOf<Without<"a" | "b" | "c", "b">>().toEqualTypeOf<"a" | "c">();
expectTypeOf<Without<"a", "a">>().toBeNever();
