import type { NewGame } from "typesweeper";
import type { SightOf } from "../../src/engine/analysis/solve.js";
import type { Checked } from "../../src/engine/game/checked.js";
import type { PuzzleIn, WalkBorder, Walked } from "../../src/engine/solver/search/border.js";
import type { AnySight } from "../../src/engine/solver/sight.js";

/** What a player sees of a position with `Total` mines. */
export type See<Rows extends string[], Total extends number> = SightOf<
  Checked<NewGame<{ position: Rows; mines: Total }>>
>;

/** What deduction leaves unsolved there. */
export type PuzzleOf<Seen extends AnySight> = PuzzleIn<Seen>;

export type PartsOf<Seen extends AnySight> = WalkBorder<PuzzleOf<Seen>> extends Walked<infer Parts> ? Parts : never;

/** The two 1s share the mine c1, or have a1 and e1. The cells f1, g1 and h1 are the interior. */
export type Chain<Total extends number> = See<["#1#1####"], Total>;
