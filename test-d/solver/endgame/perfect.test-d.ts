import { expectTypeOf } from "expect-type";
import type { GridOf } from "../../../src/engine/board/grid.js";
import type { EmptyList, List } from "../../../src/engine/core/list.js";
import type { EndgameOf } from "../../../src/engine/solver/endgame/endgame.js";
import type { BestPlan } from "../../../src/engine/solver/endgame/perfect.js";
import type { PlacementDraft } from "../../../src/engine/solver/endgame/placements.js";

/** One mine on the row `# # #`. */
type Row = EndgameOf<
  GridOf<3, 1>,
  "a1" | "b1" | "c1",
  List<PlacementDraft<"a1">, List<PlacementDraft<"b1">, List<PlacementDraft<"c1">, EmptyList>>>
>;

// An end loses only to its own mine.
expectTypeOf<BestPlan<Row, Row["placements"]>["cell" | "losses"]>().toEqualTypeOf<"a1" | "*">();

// With the mine on one end or the other, no cell tells which.
expectTypeOf<BestPlan<Row, "10" | "12">["cell" | "losses"]>().toEqualTypeOf<"*">();
