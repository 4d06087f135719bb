import { expectTypeOf } from "expect-type";
import type { FirstKey } from "../../src/engine/core/keys.js";

// The choice never depends on the order of the union.
expectTypeOf<FirstKey<"zeta" | "mu" | "mule">>().toEqualTypeOf<"mu">();
expectTypeOf<FirstKey<"b" | "ab" | 1>>().toEqualTypeOf<"ab">();

// Keys that no letter tells apart are named by what they share.
expectTypeOf<FirstKey<"a!" | "a?">>().toEqualTypeOf<"a...">();
