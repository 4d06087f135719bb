import { expectTypeOf } from "expect-type";
import type { ShortPage } from "../../src/engine/moves/shorten.js";

type Cells = "a1" | "b2" | "e5";

expectTypeOf<ShortPage<"E5 !A1 ", Cells>>().toEqualTypeOf<"e5 !a1 ">();
expectTypeOf<ShortPage<"E5 Flag;a1 r;b2 +;e5 ", Cells>>().toEqualTypeOf<"e5 !a1 b2 +e5 ">();

// A verb before anything but a cell stays, so that a bad move does not become a good one.
expectTypeOf<ShortPage<"r;!a1 f;z9 flag ", Cells>>().toEqualTypeOf<"r;!a1 f;z9 flag ">();
