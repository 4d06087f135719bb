import type { NewGame } from "typesweeper";
import type { SightOf } from "../../src/engine/analysis/solve.js";
import type { Checked } from "../../src/engine/game/checked.js";
import type { Knowledge, Sight } from "../../src/engine/solver/logic/clues.js";
import type { DeduceAll } from "../../src/engine/solver/logic/deduce.js";
import type { UnsolvedOf, WalkBorder, Walked } from "../../src/engine/solver/search/border.js";

/** What a player sees of a position with `Total` mines. */
export type See<Rows extends string[], Total extends number> = SightOf<
  Checked<NewGame<{ position: Rows; mines: Total }>>
>;

/** What deduction leaves unsolved there. */
export type Left<Seen extends Sight> =
  DeduceAll<Seen["field"], Seen["open"]> extends infer Known extends Knowledge
    ? UnsolvedOf<Seen["field"], Known, Seen["total"]>
    : never;

export type PartsOf<Seen extends Sight> = WalkBorder<Left<Seen>> extends Walked<infer Parts> ? Parts : never;

/** The two 1s share the mine c1, or have a1 and e1. The cells f1, g1 and h1 are the interior. */
export type Chain<Total extends number> = See<["#1#1####"], Total>;
