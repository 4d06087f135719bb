import { expectTypeOf } from "expect-type";
import type { Coordinates, NeighborPairs } from "../../src/engine/board/coordinates.js";
import type { GridOf } from "../../src/engine/board/grid.js";
import type { ShapeOf } from "../../src/engine/board/shapes.js";

expectTypeOf<Coordinates<GridOf<30, 16>, "aa10">>().toEqualTypeOf<[x: 26, y: 9]>();

type Knight = GridOf<3, 3, ShapeOf<"knight", false>>;
expectTypeOf<NeighborPairs<Knight, "a1">>().toEqualTypeOf<["2,1", "1,2"]>();
expectTypeOf<NeighborPairs<Knight, "b2">>().toEqualTypeOf<[]>();
expectTypeOf<NeighborPairs<GridOf<3, 3>, "a1">>().toEqualTypeOf<"square">();
