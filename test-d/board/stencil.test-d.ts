import { expectTypeOf } from "expect-type";
import type { NoMiddle, NotMutual, StencilSize } from "../../src/engine/board/problems.js";
import type { StencilProblem, StencilWidth } from "../../src/engine/board/stencil.js";
import type { None } from "../../src/engine/core/input.js";

// A stencil need not be square, and may come from `as const`.
expectTypeOf<StencilProblem<[".x.", "xox", ".x."]>>().toEqualTypeOf<None>();
expectTypeOf<StencilProblem<readonly ["x.o.x"]>>().toEqualTypeOf<None>();
expectTypeOf<StencilWidth<"x.o.x">>().toEqualTypeOf<"*****">();

// The `o` is in the middle of the middle row.
expectTypeOf<StencilProblem<["...", "ox.", ".x."]>>().toEqualTypeOf<NoMiddle>();
expectTypeOf<StencilProblem<[".ox"]>>().toEqualTypeOf<StencilSize<"1">>();
expectTypeOf<StencilProblem<["xxo.."]>>().toEqualTypeOf<NotMutual<"xxo..", "..oxx">>();

// Each row is one literal.
expectTypeOf<StencilProblem<[string]>>().toEqualTypeOf<"grid row 1 must be a literal, not string">();
expectTypeOf<StencilProblem<["x", any, "x"]>>().toEqualTypeOf<"grid row 2 must be a literal, not any">();
expectTypeOf<StencilProblem<["x", "o", never]>>().toEqualTypeOf<"grid row 3 must be a literal, not never">();
expectTypeOf<StencilProblem<["xox" | "xxoxx"]>>().toEqualTypeOf<"grid row 1 must be a literal, not a union">();
