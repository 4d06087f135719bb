import { expectTypeOf } from "expect-type";
import type {
  AtFirstSight,
  Clue,
  CluesAround,
  CluesAt,
  Knowledge,
  OpenBesideHidden,
} from "../../../src/engine/solver/logic/clues.js";
import type { See } from "../support.js";

type Seen = See<["###", "121"], 2>;
type Start = AtFirstSight<Seen, never>;

expectTypeOf<OpenBesideHidden<See<["01#", "01#"], 1>>>().toEqualTypeOf<"b1" | "b2">();

// A hidden cell has no clue.
expectTypeOf<CluesAt<Seen, Start, "a2" | "a1">>().toEqualTypeOf<Clue<"a2", "a1" | "b1", "*">>();
expectTypeOf<CluesAround<Seen, Start, "a1">["cell"]>().toEqualTypeOf<"a2" | "b2">();

// A proved mine leaves the clue, and takes one off its need.
type Later = Knowledge<Seen["open"], "a1", never, never>;
expectTypeOf<CluesAt<Seen, Later, "b2">>().toEqualTypeOf<Clue<"b2", "b1" | "c1", "*">>();
