import { expectTypeOf } from "expect-type";
import type { TallyOf } from "../../../src/engine/core/tally.js";
import type { ChooseBest } from "../../../src/engine/solver/best/best-move.js";
import type { PuzzleOf, See } from "../support.js";

type Corner = PuzzleOf<See<["002##", "014##", "02###", "02###"], 6>>;
expectTypeOf<ChooseBest<Corner>["choice"]["cell"]>().toEqualTypeOf<"d4">();

// Short of work it does not look ahead, which leaves the cost of the odds; and with none it has no answer.
type Blank = PuzzleOf<See<["######", "######"], 4>>;
expectTypeOf<ChooseBest<Blank, TallyOf<500>>["choice"]["work"]>().toEqualTypeOf<TallyOf<8>>();
expectTypeOf<ChooseBest<Corner, "">>().toEqualTypeOf<false>();
