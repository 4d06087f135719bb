import { expectTypeOf } from "expect-type";
import type { AgainstPerfect, Outlook, SearchEndgame } from "../../../src/engine/solver/endgame/outlook.js";
import type { PuzzleOf, See } from "../support.js";

// Of the cells with the least risk, it takes one that always tells enough.
type Corner = PuzzleOf<See<["002##", "014##", "02###", "02###"], 6>>;
expectTypeOf<SearchEndgame<Corner>["outlook"]>().toEqualTypeOf<Outlook<"d4", "****", "*****">>();

expectTypeOf<SearchEndgame<PuzzleOf<See<["######", "######"], 4>>>["outlook"]>().toEqualTypeOf<false>();

expectTypeOf<[AgainstPerfect<Corner, "e2">, AgainstPerfect<Corner, "e4">]>().toEqualTypeOf<["worse", "as good"]>();
