import { expectTypeOf } from "expect-type";
import type { Complement, NotAmong } from "../../src/engine/board/complement.js";
import type { GridOf } from "../../src/engine/board/grid.js";

expectTypeOf<NotAmong<"a1" | "b1" | "c1", "b1" | "z9">>().toEqualTypeOf<"a1" | "c1">();
expectTypeOf<NotAmong<"a1", never>>().toEqualTypeOf<"a1">();
expectTypeOf<NotAmong<"a1" | "b1", "a1" | "b1" | "c1">>().toBeNever();
expectTypeOf<NotAmong<never, "a1">>().toBeNever();

expectTypeOf<Complement<GridOf<2, 2>, "a1" | "b1" | "b2">>().toEqualTypeOf<"a2">();
