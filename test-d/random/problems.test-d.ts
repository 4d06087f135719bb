import { expectTypeOf } from "expect-type";
import type { None } from "../../src/engine/core/input.js";
import type { TallyOf } from "../../src/engine/core/tally.js";
import type { ClickProblem, CountProblem } from "../../src/engine/random/problems.js";

// On a large board, the mines or the safe cells must be few.
expectTypeOf<
  CountProblem<"mines", 2500, TallyOf<10000>> | CountProblem<"mines", 7500, TallyOf<10000>>
>().toEqualTypeOf<None>();
expectTypeOf<
  CountProblem<"mines", 2501, TallyOf<10000>>
>().toEqualTypeOf<"mines must be at most 2500, or at least 7500, on a board this large, not 2501">();

expectTypeOf<ClickProblem<[1, 1], 2, 2>>().toEqualTypeOf<None>();
expectTypeOf<
  ClickProblem<[0, 2], 2, 2>
>().toEqualTypeOf<"y of the first click must be a whole number from 0 to 1, not 2">();
expectTypeOf<ClickProblem<"a1", 2, 2>>().toEqualTypeOf<"the first click must be [x, y], not 'a1'">();
