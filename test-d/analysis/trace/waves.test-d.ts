import { expectTypeOf } from "expect-type";
import type { Trace } from "typesweeper";

expectTypeOf<Trace<{ layout: ["...*"] }, "a1">[0]["waves"]>().toEqualTypeOf<["a1", "b1", "c1"]>();

// A sweep has an entry for each round that opened cells.
type Swept = Trace<{ layout: [".*..*..*", "........"] }, "a1 a2 b2 c1 * *">;
expectTypeOf<[Swept[4]["did"], Swept[4]["waves"]]>().toEqualTypeOf<["set 1 flag and opened 3 cells", ["d1 c2 d2"]]>();
expectTypeOf<Swept[5]["waves"]>().toEqualTypeOf<[]>();
