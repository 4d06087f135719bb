import { expectTypeOf } from "expect-type";
import type {
  AtFirstSight,
  Clue,
  CluesAround,
  CluesAt,
  Knowledge,
  NumberAt,
  OpenBesideHidden,
} from "../../../src/engine/solver/logic/clues.js";
import type { See } from "../support.js";

type Seen = See<["###", "121"], 2>;
type Field = Seen["field"];
type Start = AtFirstSight<Seen["open"], never>;

expectTypeOf<NumberAt<Field, "b2">>().toEqualTypeOf<"2">();
expectTypeOf<OpenBesideHidden<Field["grid"], "a1" | "b1" | "a2" | "b2">>().toEqualTypeOf<"b1" | "b2">();

// A hidden cell has no clue.
expectTypeOf<CluesAt<Field, Start, "a2" | "a1">>().toEqualTypeOf<Clue<"a2", "a1" | "b1", "*">>();
expectTypeOf<CluesAround<Field, Start, "a1">["cell"]>().toEqualTypeOf<"a2" | "b2">();

// A proved mine leaves the clue, and takes one off its need.
type Later = Knowledge<Seen["open"], Seen["open"], "a1", never, never>;
expectTypeOf<CluesAt<Field, Later, "b2">>().toEqualTypeOf<Clue<"b2", "b1" | "c1", "*">>();
