import { expectTypeOf } from "expect-type";
import type { Levels, Size, SizeProblem } from "../../src/engine/board/sizes.js";
import type { None } from "../../src/engine/core/input.js";

// Two of the levels have a second name.
expectTypeOf<Levels["hard"]>().toEqualTypeOf<Size<16, 16, 40>>();

// One cell must stay safe.
expectTypeOf<SizeProblem<Size<3, 3, 8>>>().toEqualTypeOf<None>();
expectTypeOf<SizeProblem<Size<3, 3, 9>>>().toEqualTypeOf<"mines must be a whole number from 0 to 8, not 9">();
expectTypeOf<SizeProblem<Size<0, 3, 9>>>().toEqualTypeOf<"width must be a whole number from 1 to 100, not 0">();
