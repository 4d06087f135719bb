import { expectTypeOf } from "expect-type";
import type { AddEach, MultiplyEach, SumProducts } from "../../../src/engine/solver/odds/weight-list.js";

// A longer list keeps its last weights in a sum, and loses them in a sum of products.
expectTypeOf<AddEach<"|1 |2 ", "|3 "> | AddEach<"|3 ", "|1 |2 ">>().toEqualTypeOf<"|4 |2 ">();
expectTypeOf<SumProducts<"|1 |2 ", "|3 |2 |9 ">>().toEqualTypeOf<"|7">();
expectTypeOf<MultiplyEach<"|1 |2 ", "|3">>().toEqualTypeOf<"|3 |6 ">();
