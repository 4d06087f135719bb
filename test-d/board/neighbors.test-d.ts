import { expectTypeOf } from "expect-type";
import type { GridOf } from "../../src/engine/board/grid.js";
import type { Axis } from "../../src/engine/board/neighbors.js";
import type { ShapeOf } from "../../src/engine/board/shapes.js";

// A step off the edge leads nowhere, or to the other edge.
expectTypeOf<Axis<"a" | "b", "a", "b", false>["after"]["b"]>().toBeNever();
expectTypeOf<Axis<"a" | "b", "a", "b", true>["after"]["b"]>().toEqualTypeOf<"a">();

// An even hex row leans to the right, and an odd one to the left.
type Hex = GridOf<4, 4, ShapeOf<"hex", false>>["neighborhood"];
expectTypeOf<Hex["b2"]>().toEqualTypeOf<"b1" | "c1" | "a2" | "b2" | "c2" | "b3" | "c3">();
expectTypeOf<Hex["b3"]>().toEqualTypeOf<"a2" | "b2" | "a3" | "b3" | "c3" | "a4" | "b4">();

// Two steps off the edge name no cell, at either end of the largest board.
type Knight = GridOf<100, 100, ShapeOf<"knight", false>>["neighborhood"];
expectTypeOf<Knight["a1"]>().toEqualTypeOf<"a1" | "c2" | "b3">();
expectTypeOf<Knight["cv100"]>().toEqualTypeOf<"cv100" | "ct99" | "cu98">();

// A line with no mark names no cell either.
expectTypeOf<GridOf<1, 5, ShapeOf<["x", ".", "o", ".", "x"], true>>["neighborhood"]["a1"]>().toEqualTypeOf<
  "a4" | "a1" | "a3"
>();

// A level's tables are written out for the plain grid only.
expectTypeOf<
  GridOf<9, 9, ShapeOf<"square", true>>["neighborhood"]["a1"]
>().toEqualTypeOf<`${"i" | "a" | "b"}${9 | 1 | 2}`>();
