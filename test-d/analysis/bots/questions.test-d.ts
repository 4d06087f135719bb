import { expectTypeOf } from "expect-type";
import type { At, Cells, Neighbors, NewGame } from "typesweeper";
import type { Corners, On } from "../../support.js";

type Begun = On<Corners, "c1 !a1">;

expectTypeOf<[At<Begun, "a1">, At<Begun, "a2">, At<Begun, "c1">]>().toEqualTypeOf<["F", "#", "0"]>();
expectTypeOf<[Cells<Begun, "1" | "2">, Cells<Begun, "8">]>().toEqualTypeOf<["b1" | "b2" | "c2", never]>();

// A cell is not its own neighbor, but it may be that of another in the set.
expectTypeOf<Neighbors<Begun, "b1", "1">>().toEqualTypeOf<"c2">();
expectTypeOf<Neighbors<Begun, "b1" | "c2", "1">>().toEqualTypeOf<"b1" | "c2">();
expectTypeOf<Neighbors<Begun, never>>().toEqualTypeOf<never>();
expectTypeOf<Neighbors<NewGame<{ layout: Corners; grid: "knight" }>, "a1">>().toEqualTypeOf<"c2" | "b3">();
