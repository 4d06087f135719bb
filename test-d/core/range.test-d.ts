import { expectTypeOf } from "expect-type";
import type { None } from "../../src/engine/core/input.js";
import type { RangeProblem, SidesProblem } from "../../src/engine/core/range.js";

// The bounds are tallies, and both are allowed.
expectTypeOf<RangeProblem<"n", 1, "*", "***"> | RangeProblem<"n", 3, "*", "***">>().toEqualTypeOf<None>();
expectTypeOf<RangeProblem<"n", 4, "*", "***">>().toEqualTypeOf<"n must be a whole number from 1 to 3, not 4">();
expectTypeOf<
  RangeProblem<"n", 1e9, "*", "***">
>().toEqualTypeOf<"n must be a whole number from 1 to 3, not 1000000000">();
expectTypeOf<RangeProblem<"n", never, "*", "***">>().toEqualTypeOf<"n must be a literal, not never">();

expectTypeOf<SidesProblem<100, 1>>().toEqualTypeOf<None>();
expectTypeOf<SidesProblem<9, 101>>().toEqualTypeOf<"height must be a whole number from 1 to 100, not 101">();
