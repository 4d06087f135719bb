import { expectTypeOf } from "expect-type";
import type { TallyOf } from "../../../src/engine/core/tally.js";
import type { LookAhead } from "../../../src/engine/solver/odds/look-ahead.js";
import type { Chain, PuzzleOf, See } from "../support.js";

// If a1 is safe then c1 is the mine, and a1 has no other neighbor to tell about.
expectTypeOf<LookAhead<PuzzleOf<Chain<2>>, "a1">["bonus"]>().toEqualTypeOf<"">();

// One mine on four cells, and a1 is safe. A 1 there proves two cells safe, for 150; a 0 proves one, for 100, twice as often.
expectTypeOf<LookAhead<PuzzleOf<See<["####"], 1>>, "a1">["bonus"]>().toEqualTypeOf<TallyOf<116>>();
