import { expectTypeOf } from "expect-type";
import type { GridOf } from "../../src/engine/board/grid.js";
import type { EmptyList, List } from "../../src/engine/core/list.js";
import type { AfterChange, Prove, ProveFromClick } from "../../src/engine/generate/no-guess-rules.js";

// One number at a time. On `..*.` the 0 at a1 proves b1, and the 1 at b1 proves the mine. No clue touches d1.
type Walled = ProveFromClick<GridOf<4, 1>, "c1", "a1">;
expectTypeOf<Walled["proved"]>().toEqualTypeOf<"a1" | "b1" | "c1">();

// Each round is recorded, latest first.
expectTypeOf<Walled["rounds"]>().toEqualTypeOf<List<"c1", List<"b1", EmptyList>>>();

// A lone 1 in a corner proves nothing.
expectTypeOf<ProveFromClick<GridOf<3, 3>, "b2", "a1">["proved"]>().toEqualTypeOf<"a1">();

// No number of this 1-2-1 proves a cell alone. In pairs, they prove both mines, and then the cell between.
//     * . *
//     1 2 1
type Bottom = "a2" | "b2" | "c2";
type OneTwoOne = Prove<GridOf<3, 2>, "a1" | "c1", AfterChange<Bottom, Bottom>>;
expectTypeOf<OneTwoOne["rounds"]>().toEqualTypeOf<List<"b1", List<"a1" | "c1", EmptyList>>>();

// A 50/50 stays unknown, although these rules can see the mine.
//     * .
//     1 1
type Even = Prove<GridOf<2, 2>, "a1", AfterChange<"a2" | "b2", "a2" | "b2">>;
expectTypeOf<Even["proved"]>().toEqualTypeOf<"a2" | "b2">();

// A long proof takes more than one burst.
expectTypeOf<ProveFromClick<GridOf<1, 100>, never, "a1">["proved"]>().toEqualTypeOf<GridOf<1, 100>["cells"]>();
