import { expectTypeOf } from "expect-type";
import type { Layout, NewGame, Play, RandomsBitsPair, SetBomb } from "typesweeper";
import type { GridOf } from "../../src/engine/board/grid.js";
import type { None } from "../../src/engine/core/input.js";
import type { PlaceMines, Placement, SeededField } from "../../src/engine/generate/place-mines.js";

// Next to the click there is no mine, so this one has only c1 left.
expectTypeOf<PlaceMines<GridOf<3, 1>, 1, Placement<1, "opening", false>, "a1">>().toEqualTypeOf<"c1">();
expectTypeOf<SeededField<GridOf<3, 1>, 1, Placement<1, "opening", false>, "a1">["safe"]>().toEqualTypeOf<"a1" | "b1">();

// Three cells that look alike always need a guess.
expectTypeOf<PlaceMines<GridOf<2, 2>, 1, Placement<1, "opening", true>, "a1">>().toEqualTypeOf<None>();

// A game's mines are those of the two public types.
type Drawn = SetBomb<9, 9, RandomsBitsPair<7, 9, 9, 10, [4, 4], "opening">>["grid"];
expectTypeOf<Layout<NewGame<{ layout: Drawn }>>>().toEqualTypeOf<
  Layout<Play<NewGame<{ level: "beginner"; seed: 7 }>, "e5">>
>();
