import { expectTypeOf } from "expect-type";
import type { FieldOf } from "../../src/engine/board/field.js";
import type { GridOf } from "../../src/engine/board/grid.js";
import type { Flood, FloodBurst, Flooding, Region } from "../../src/engine/rules/flood.js";

// . . . . 1 *
type Field = FieldOf<GridOf<6, 1>, "f1">;

// A flood opens blank cells and their rim. A number opens only itself.
expectTypeOf<Flood<Field, "a1", never, never>>().toEqualTypeOf<"a1" | "b1" | "c1" | "d1" | "e1">();
expectTypeOf<Flood<Field, "e1", never, never>>().toEqualTypeOf<"e1">();

// It leaves flags shut, and spreads only from what it has just opened.
expectTypeOf<Flood<Field, "a1", never, "c1">>().toEqualTypeOf<"a1" | "b1">();
expectTypeOf<Flood<Field, "a1", "b1", never>>().toEqualTypeOf<"a1" | "b1">();

// A region is only what the flood adds.
expectTypeOf<Region<Field, "c1", "b1">>().toEqualTypeOf<"c1" | "d1" | "e1">();

expectTypeOf<FloodBurst<Field, "c1", never, never, "1">>().toEqualTypeOf<Flooding<"b1" | "d1", "c1">>();
