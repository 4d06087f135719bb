import { expectTypeOf } from "expect-type";
import type { Limits } from "../../src/engine/core/limits.js";

// `PageLimits` and the text patterns are written for these values, and must change with them.
expectTypeOf<Limits["moveText" | "shortMoveText"]>().toEqualTypeOf<100000 | 60000>();
expectTypeOf<
  [Limits["quote"], Limits["symbol"], Limits["side"], Limits["seedText"], Limits["boardText"]]
>().toEqualTypeOf<[40, 10, 100, 500, 500]>();
