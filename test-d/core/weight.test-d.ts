import { expectTypeOf } from "expect-type";
import type { TallyOf } from "../../src/engine/core/tally.js";
import type { Add, Multiply, One, Thousandths, WeightOf, Zero } from "../../src/engine/core/weight.js";

// Small weights are exact.
expectTypeOf<WeightOf<"************">>().toEqualTypeOf<"|21">();
expectTypeOf<Add<"|9", One>>().toEqualTypeOf<"|01">();
expectTypeOf<Multiply<"|21", "|21">>().toEqualTypeOf<"|441">();
expectTypeOf<Multiply<"**|7654321", Zero>>().toEqualTypeOf<Zero>();

// An eighth digit pushes the lowest one out: 9,999,999 + 2 gives 10,000,000. Adding 9 to that changes nothing.
expectTypeOf<Add<"|9999999", "|2">>().toEqualTypeOf<"*|0000001">();
expectTypeOf<Add<"|9", "*|0000001">>().toEqualTypeOf<"*|0000001">();

// A third is 333 thousandths, however large the weights are.
expectTypeOf<Thousandths<One, "|3">>().toEqualTypeOf<TallyOf<333>>();
expectTypeOf<Thousandths<"***|0000002", "***|0000006">>().toEqualTypeOf<TallyOf<333>>();
