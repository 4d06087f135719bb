import { expectTypeOf } from "expect-type";
import { expectType } from "tsd";
import type { Vagueness } from "../../dist/core/input.js";
import type { Join } from "../../dist/core/join.js";
import type { FirstKey } from "../../dist/core/keys.js";
import type { Least, Span, Without } from "../../dist/core/names.js";
import type { Decimal, Minus, TallyOf, Times } from "../../dist/core/tally.js";
import type { Characters10, Cut, Replace } from "../../dist/core/text.js";
import { value } from "../support.js";

expectType<"************">(value<TallyOf<12>>());
expectType<"0">(value<Decimal<"">>());
expectType<"10000">(value<Decimal<Times<TallyOf<100>, TallyOf<100>>>>());
expectType<"905">(value<Decimal<Minus<TallyOf<1000>, TallyOf<95>>>>());
expectType<"">(value<Minus<"*", "**">>());

expectTypeOf<Span<"y", "ab">>().toEqualTypeOf<"y" | "z" | "aa" | "ab">();
expectTypeOf<Least<"10" | "9" | "11", "1">>().toEqualTypeOf<"9">();
expectTypeOf<Without<"a" | "b" | "c", "b">>().toEqualTypeOf<"a" | "c">();
expectTypeOf<Without<"a", "a">>().toBeNever();
expectTypeOf<FirstKey<"zeta" | "mu" | "mule">>().toEqualTypeOf<"mu">();

expectType<"a b c">(value<Replace<"a,b,c", ",", " ">>());
expectTypeOf<Cut<"0123456789ab", Characters10>>().toEqualTypeOf<["0123456789", "ab"]>();
expectTypeOf<Cut<"short", Characters10>>().toEqualTypeOf<["short", ""]>();
expectType<"a;1;">(value<Join<"item", ["a", 1], ";">>());

expectTypeOf<[Vagueness<any>, Vagueness<never>, Vagueness<unknown>, Vagueness<1 | 2>]>().toEqualTypeOf<
  ["any", "never", "unknown", "a union"]
>();
expectTypeOf<[Vagueness<string>, Vagueness<`a${string}`>, Vagueness<number>]>().toEqualTypeOf<
  ["string", "string", "number"]
>();
expectTypeOf<[Vagueness<"a"[]>, Vagueness<["a", "b"?]>]>().toEqualTypeOf<["an array", "an array"]>();
expectTypeOf<Vagueness<""> | Vagueness<"toString"> | Vagueness<0> | Vagueness<true> | Vagueness<[]>>().toBeUndefined();
