import { expectTypeOf } from "expect-type";
import type { RowTooLong, TooManyLines, TooManyRows } from "../../src/engine/board/problems.js";

// The messages take their numbers from the table of limits.
expectTypeOf<TooManyRows<"layout">>().toEqualTypeOf<"layout must have at most 100 rows">();
expectTypeOf<RowTooLong<"position", "3">>().toEqualTypeOf<"position row 3 is too long: the most is 100 cells">();
expectTypeOf<TooManyLines<"layout">>().toEqualTypeOf<"layout must have at most 500 lines">();
