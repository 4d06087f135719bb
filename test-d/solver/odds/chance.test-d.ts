import { expectTypeOf } from "expect-type";
import type { TallyOf } from "../../../src/engine/core/tally.js";
import type { Certain, ChanceOn, Percent, Risk } from "../../../src/engine/solver/odds/chance.js";

// Only what is certain shows as 0 or 100.
expectTypeOf<
  [Percent<"">, Percent<"*">, Percent<TallyOf<124>>, Percent<TallyOf<125>>, Percent<Certain>]
>().toEqualTypeOf<[0, 1, 12, 13, 100]>();

expectTypeOf<ChanceOn<Risk<"a1" | "b1", "*"> | Risk<"c1", "**">, "b1">>().toEqualTypeOf<"*">();
