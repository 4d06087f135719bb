import { expectTypeOf } from "expect-type";
import type { TenTimes } from "../../src/engine/core/tally.js";
import type {
  Characters10,
  Clip,
  Drop,
  LongerThan,
  Plural,
  Replace,
  ReplaceEach,
  Take,
} from "../../src/engine/core/text.js";

expectTypeOf<Replace<"a,b,c", ",", " ">>().toEqualTypeOf<"a b c">();
expectTypeOf<ReplaceEach<"a,b;c", [",", ";"], " ">>().toEqualTypeOf<"a b c">();

// A pattern counts characters.
expectTypeOf<[Take<"0123456789ab", Characters10>, Drop<"0123456789ab", Characters10>]>().toEqualTypeOf<
  ["0123456789", "ab"]
>();
expectTypeOf<[Take<"short", Characters10>, Drop<"short", Characters10>]>().toEqualTypeOf<["short", ""]>();
expectTypeOf<[LongerThan<"0123456789", Characters10>, LongerThan<"0123456789a", Characters10>]>().toEqualTypeOf<
  [false, true]
>();

expectTypeOf<Clip<`${TenTimes<"abcd">}e`>>().toEqualTypeOf<`${TenTimes<"abcd">}...`>();
expectTypeOf<[Plural<1, "mine">, Plural<"0", "mine">]>().toEqualTypeOf<["1 mine", "0 mines"]>();
