import { expectTypeOf } from "expect-type";
import type { CountNeighbors, Layout, Rows } from "typesweeper";
import type { Corners, On } from "../support.js";

// A loss shows the mines and the wrong flags, and a win flags every mine.
expectTypeOf<Rows<On<Corners, "b1 !a2 +b1">>>().toEqualTypeOf<["X10", "W21", "##*"]>();
expectTypeOf<Rows<On<Corners, "c1 a3">>>().toEqualTypeOf<["F10", "121", "01F"]>();
expectTypeOf<Layout<On<Corners>>>().toEqualTypeOf<Corners>();

// `CountNeighbors` takes every form of a layout.
expectTypeOf<CountNeighbors<["***", "* *", "***"]>>().toEqualTypeOf<["***", "*8*", "***"]>();
expectTypeOf<CountNeighbors<"⬜💣⬜\n⬜⬜⬜">>().toEqualTypeOf<["1*1", "111"]>();
expectTypeOf<CountNeighbors<readonly [readonly [0, "m"]]>>().toEqualTypeOf<["1*"]>();
expectTypeOf<CountNeighbors<[]>>().toEqualTypeOf<[]>();

expectTypeOf<CountNeighbors<any>>().toEqualTypeOf<{ problem: "layout must be a literal, not any" }>();
expectTypeOf<CountNeighbors<never>>().toEqualTypeOf<{ problem: "layout must be a literal, not never" }>();
expectTypeOf<CountNeighbors<string[]>>().toEqualTypeOf<{ problem: "layout must be a literal, not an array" }>();
expectTypeOf<CountNeighbors<["*", "*" | "."]>>().toEqualTypeOf<{
  problem: "layout row 2 must be a literal, not a union";
}>();
expectTypeOf<CountNeighbors<[[string]]>>().toEqualTypeOf<{
  problem: "each cell of layout row 1 must be a literal, not string";
}>();
