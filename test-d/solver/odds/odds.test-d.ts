import { expectTypeOf } from "expect-type";
import type { FindOdds } from "../../../src/engine/solver/odds/odds.js";
import type { See } from "../support.js";

// Deduction settles the second row, and counting shares the mine that is left among the first.
type Seen = See<["###", "###", "121"], 3>;
expectTypeOf<FindOdds<Seen>>().toEqualTypeOf<{
  a1: 33;
  b1: 33;
  c1: 33;
  a2: 100;
  b2: 0;
  c2: 100;
}>();
