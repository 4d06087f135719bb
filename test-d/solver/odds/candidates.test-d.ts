import { expectTypeOf } from "expect-type";
import type { NewGame } from "typesweeper";
import type { SightOf } from "../../../src/engine/analysis/solve.js";
import type { TallyOf } from "../../../src/engine/core/tally.js";
import type { Checked } from "../../../src/engine/game/checked.js";
import type { Candidates } from "../../../src/engine/solver/odds/candidates.js";
import type { Risk } from "../../../src/engine/solver/odds/chance.js";
import type { PuzzleOf } from "../support.js";

type Blank<Grid extends "square" | "knight" | "hex"> = PuzzleOf<
  SightOf<Checked<NewGame<{ width: 5; height: 5; mines: 1; grid: Grid }>>>
>;
type RankOn<Grid extends "square" | "knight" | "hex", Cell extends string> = Candidates<
  Blank<Grid>,
  Risk<Cell, "*">,
  "*"
>["rank"];

// Each interior neighbor counts as 8 thousandths, however many the grid gives a cell.
expectTypeOf<RankOn<"square", "a1">>().toEqualTypeOf<TallyOf<25>>();
expectTypeOf<RankOn<"square", "b2">>().toEqualTypeOf<TallyOf<65>>();
expectTypeOf<RankOn<"knight", "b2">>().toEqualTypeOf<TallyOf<33>>();
expectTypeOf<RankOn<"hex", "c3">>().toEqualTypeOf<TallyOf<49>>();

// Nine points over the least risk is too many.
expectTypeOf<
  Candidates<Blank<"square">, Risk<"a1", TallyOf<90>> | Risk<"b1", TallyOf<89>>, "">["cells"]
>().toEqualTypeOf<"b1">();
