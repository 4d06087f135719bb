import { expectTypeOf } from "expect-type";
import type { TallyOf } from "../../../src/engine/core/tally.js";
import type { ChooseGuess } from "../../../src/engine/solver/odds/guess.js";
import type { Chain, PuzzleOf, See } from "../support.js";

// All but c1 have the same risk. The number on e1 would tell about f1, and c1 would be a proved mine.
type Chosen = ChooseGuess<PuzzleOf<Chain<2>>>;
expectTypeOf<[Chosen["cell"], Chosen["chance"], Chosen["least"]]>().toEqualTypeOf<["e1", TallyOf<250>, TallyOf<250>]>();

// Among equals it takes the first in reading order.
expectTypeOf<ChooseGuess<PuzzleOf<See<["#1#"], 1>>>["cell"]>().toEqualTypeOf<"a1">();

// It looks ahead from a3 too, but what that may show does not make up for a risk of 25%, against 18% here.
expectTypeOf<ChooseGuess<PuzzleOf<See<["001###", "112###", "##2###", "######"], 5>>>["cell"]>().toEqualTypeOf<"c4">();
