import { expectTypeOf } from "expect-type";
import type { Content, FieldOf, FieldWithoutMines, MineCount } from "../../src/engine/board/field.js";
import type { GridOf } from "../../src/engine/board/grid.js";

// * . * . .
type Field = FieldOf<GridOf<5, 1>, "a1" | "c1">;

expectTypeOf<Field["safe"]>().toEqualTypeOf<"b1" | "d1" | "e1">();
expectTypeOf<Field["minesNear"]["b1"]>().toEqualTypeOf<"a1" | "c1">();
expectTypeOf<Field["nonBlank"]>().toEqualTypeOf<"a1" | "b1" | "c1" | "d1">();
expectTypeOf<[MineCount<Field, "b1">, MineCount<Field, "d1">, MineCount<Field, "e1">]>().toEqualTypeOf<
  ["**", "*", ""]
>();
expectTypeOf<[Content<Field, "a1">, Content<Field, "b1">, Content<Field, "e1">]>().toEqualTypeOf<["*", "2", "0"]>();

// A position alone has numbers, and no mines.
type Seen = FieldWithoutMines<GridOf<5, 1>, { b1: "**" }>;
expectTypeOf<[MineCount<Seen, "b1">, MineCount<Seen, "e1">]>().toEqualTypeOf<["**", ""]>();
