import { expectTypeOf } from "expect-type";
import type { List } from "../../../src/engine/core/list.js";
import type { ListPlacements } from "../../../src/engine/solver/endgame/placements.js";
import type { AnySight } from "../../../src/engine/solver/sight.js";
import type { Chain, PartsOf, PuzzleOf, See } from "../support.js";

type Listed<Seen extends AnySight> = ListPlacements<PuzzleOf<Seen>, PartsOf<Seen>>;
type MinesIn<Items> = Items extends List<{ mines: infer Mines }, infer Later> ? [Mines] | MinesIn<Later> : never;

// The total decides how many mines the interior gets beside each placement on the border.
expectTypeOf<MinesIn<Listed<Chain<2>>["list"]>>().toEqualTypeOf<
  ["a1" | "e1"] | ["c1" | "f1"] | ["c1" | "g1"] | ["c1" | "h1"]
>();
expectTypeOf<MinesIn<Listed<Chain<1>>["list"]>>().toEqualTypeOf<["c1"]>();

// Four mines on twelve cells have 495 placements.
expectTypeOf<Listed<See<["######", "######"], 4>>>().toEqualTypeOf<false>();
