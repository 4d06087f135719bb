import { expectTypeOf } from "expect-type";
import type { TallyOf } from "../../../src/engine/core/tally.js";
import type { CountingWork } from "../../../src/engine/solver/odds/effort.js";
import type { Chain, PartsOf } from "../support.js";

// The work is known beforehand, and refused if it is past the budget.
expectTypeOf<CountingWork<PartsOf<Chain<2>>, TallyOf<42>>>().toEqualTypeOf<TallyOf<42>>();
expectTypeOf<CountingWork<PartsOf<Chain<2>>, TallyOf<41>>>().toEqualTypeOf<false>();

// A close estimate differs only in the products, and those of a small part are free.
expectTypeOf<CountingWork<PartsOf<Chain<2>>, TallyOf<42>, "close">>().toEqualTypeOf<TallyOf<42>>();
