import { expectTypeOf } from "expect-type";
import type {
  ColumnsIn,
  CountNearby,
  CountSlots,
  FirstByColumns,
  FirstInOrder,
  ListCells,
  ListNearby,
  Outside,
  TallyCells,
} from "../../src/engine/board/cells.js";
import type { GridOf } from "../../src/engine/board/grid.js";
import type { ShapeOf } from "../../src/engine/board/shapes.js";

type Grid = GridOf<12, 12>;

expectTypeOf<CountNearby<Grid, "a1" | "c1" | "b3">>().toEqualTypeOf<"***">();
expectTypeOf<CountNearby<Grid, never>>().toEqualTypeOf<"">();
expectTypeOf<CountSlots<"00" | "21">>().toEqualTypeOf<"**">();
expectTypeOf<TallyCells<Grid, "a1" | "d1" | "l12">>().toEqualTypeOf<"***">();

// Reading order is by row, and row 2 comes before row 10.
expectTypeOf<FirstInOrder<Grid, "a10" | "c2" | "b2">>().toEqualTypeOf<"b2">();
expectTypeOf<FirstInOrder<Grid, never>>().toBeNever();
expectTypeOf<ListCells<Grid, "a10" | "c2" | "b2">>().toEqualTypeOf<"b2 c2 a10">();
expectTypeOf<ListNearby<Grid, "b2", "c3" | "a1" | "l12">>().toEqualTypeOf<"a1 c3 ">();
expectTypeOf<ColumnsIn<Grid, "a10" | "c2" | "b2", "2">>().toEqualTypeOf<"b" | "c">();

// On other grids, neighbors may lie five apart or over an edge.
type Torus = GridOf<12, 12, ShapeOf<"knight", true>>;
expectTypeOf<CountNearby<Torus, Torus["neighborhood"]["a1"]>>().toEqualTypeOf<"*********">();
expectTypeOf<CountNearby<Torus, "e6" | "h5" | "h9">>().toEqualTypeOf<"***">();
expectTypeOf<ListNearby<Torus, "a1", "l11" | "k2" | "b3" | "b2">>().toEqualTypeOf<"k2 b3 l11 ">();

expectTypeOf<Outside<"a1" | "b1" | "c1", "a1", "c1">>().toEqualTypeOf<"b1">();
expectTypeOf<FirstByColumns<Grid, "c1" | "b10" | "b9">>().toEqualTypeOf<"b9">();
expectTypeOf<FirstByColumns<Grid, never>>().toBeNever();
