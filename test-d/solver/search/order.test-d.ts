import { expectTypeOf } from "expect-type";
import type { GridOf } from "../../../src/engine/board/grid.js";
import type { Clue } from "../../../src/engine/solver/logic/clues.js";
import type { FirstToWalk, NextCell } from "../../../src/engine/solver/search/order.js";
import type { ByCell } from "../../../src/engine/solver/search/walk.js";

type Grid = GridOf<3, 3>;

expectTypeOf<FirstToWalk<Grid, "reading", "c1" | "a3">>().toEqualTypeOf<"c1">();
expectTypeOf<FirstToWalk<Grid, "shortest", "c1" | "a3">>().toEqualTypeOf<"a3">();

// Once b2 is decided, the clue at b1 has two cells left, and the one at b3 only one.
type Clues = Clue<"b1", "b2" | "c1" | "a1", "*"> | Clue<"b3", "b2" | "c3", "*">;
expectTypeOf<NextCell<Grid, "reading", ByCell<Clues>, Clues, "b2">>().toEqualTypeOf<"a1">();
expectTypeOf<NextCell<Grid, "shortest", ByCell<Clues>, Clues, "b2">>().toEqualTypeOf<"c3">();
expectTypeOf<NextCell<Grid, "shortest", ByCell<Clues>, Clues, "b2" | "c3">>().toEqualTypeOf<"a1">();
expectTypeOf<NextCell<Grid, "shortest", ByCell<Clues>, Clues, Clues["unknown"]>>().toBeNever();
