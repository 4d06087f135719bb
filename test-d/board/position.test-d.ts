import { expectTypeOf } from "expect-type";
import type { FieldOf } from "../../src/engine/board/field.js";
import type { GridOf } from "../../src/engine/board/grid.js";
import type { ReadPosition, ReadPositionAlone } from "../../src/engine/board/position.js";
import type { AlreadyLost } from "../../src/engine/board/problems.js";
import type { Refusal } from "../../src/engine/core/input.js";

// On a layout, a position must fit the mines.
type Field = FieldOf<GridOf<4, 1>, "a1">;
expectTypeOf<ReadPosition<Field, ["F 1 # ."]>["open"]>().toEqualTypeOf<"b1" | "d1">();
expectTypeOf<ReadPosition<Field, ["X1W#"]>["flags"]>().toEqualTypeOf<"c1">();
expectTypeOf<ReadPosition<Field, ["1###"]>>().toEqualTypeOf<{
  problem: "position shows 1 at a1, but the layout puts a mine there";
}>();
expectTypeOf<ReadPosition<Field, ["#####"]>>().toEqualTypeOf<{
  problem: "position row 1 is 5 wide, but the board is 4 wide";
}>();
expectTypeOf<ReadPosition<Field, ["####", "####"]>>().toEqualTypeOf<{
  problem: "position is 2 high, but the board is 1 high";
}>();

// Alone, it gives the size and the numbers.
type Alone = ReadPositionAlone<["F##", "121"]>;
expectTypeOf<[Alone["field"]["grid"]["width"], Alone["field"]["count"]["b2"], Alone["flags"]]>().toEqualTypeOf<
  [3, "**", "a1"]
>();
expectTypeOf<ReadPositionAlone<[]>>().toEqualTypeOf<{ problem: "position must have at least one cell" }>();
expectTypeOf<ReadPositionAlone<["X1"]>>().toEqualTypeOf<Refusal<AlreadyLost<"a1", "X">>>();
