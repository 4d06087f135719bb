import { expectTypeOf } from "expect-type";
import type { CompletionsOf, InteriorCompletions } from "../../../src/engine/solver/odds/completions.js";

// Three mines, with four interior cells: 12, 8 and 2, as the binomials are 6, 4 and 1. Digits are ones first.
type Together = InteriorCompletions<"*:|1 |1 |1 ", "***", "****">;
expectTypeOf<Together>().toEqualTypeOf<"*:|21 |8 |2 ">();

// Beside a part with two placements of one mine, no mine of our own has 2 × 12, and one has 2 × 8.
expectTypeOf<CompletionsOf<":|1 |1 ", "*:|2 ", Together>>().toEqualTypeOf<":|42 |61 ">();
