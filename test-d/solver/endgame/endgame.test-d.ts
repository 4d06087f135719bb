import { expectTypeOf } from "expect-type";
import type { GridOf } from "../../../src/engine/board/grid.js";
import type { EmptyList, List } from "../../../src/engine/core/list.js";
import type { AfterSeeing, CountPlacements, EndgameOf, NumbersOn } from "../../../src/engine/solver/endgame/endgame.js";
import type { PlacementDraft } from "../../../src/engine/solver/endgame/placements.js";

/** One mine on the row `# # #`. */
type Row = EndgameOf<
  GridOf<3, 1>,
  "a1" | "b1" | "c1",
  List<PlacementDraft<"a1">, List<PlacementDraft<"b1">, List<PlacementDraft<"c1">, EmptyList>>>
>;

expectTypeOf<Row["placements"]>().toEqualTypeOf<"10" | "11" | "12">();
expectTypeOf<CountPlacements<"10" | "19" | "55" | "89">>().toEqualTypeOf<"****">();

// The middle cell shows 1 either way, but an end tells the other two placements apart.
expectTypeOf<NumbersOn<Row, Row["placements"], "b1">>().toEqualTypeOf<"*">();
expectTypeOf<NumbersOn<Row, Row["placements"], "a1">>().toEqualTypeOf<"" | "*">();
expectTypeOf<AfterSeeing<Row, Row["placements"], "a1", "*">>().toEqualTypeOf<"11">();
