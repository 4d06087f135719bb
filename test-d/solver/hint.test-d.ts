import { expectTypeOf } from "expect-type";
import type { FindHint } from "../../src/engine/solver/hint.js";
import type { FitsTotal, OnlyGuess } from "../../src/engine/solver/reasons.js";
import type { Chain, See } from "./support.js";

// One number comes first, then two that overlap, then the search.
expectTypeOf<FindHint<See<["0##"], 1>>>().toEqualTypeOf<{ cell: "b1"; reason: "the 0 at a1 touches no mine" }>();
expectTypeOf<FindHint<See<["####", "11##"], 2>>>().toEqualTypeOf<{
  cell: "c1";
  reason: "the 1 at a2 must put every mine that the 1 at b2 still needs on the cells they share";
}>();
expectTypeOf<FindHint<Chain<5>>>().toEqualTypeOf<{ cell: "c1"; reason: FitsTotal<5> }>();
expectTypeOf<FindHint<Chain<3>>>().toEqualTypeOf<{ cell: undefined; reason: OnlyGuess }>();
