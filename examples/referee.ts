// The compiler as a test: this file compiles only while the moves win. Change one, and read the error.
// It needs only `tsc` and expect-type. The folder tsd/ does the same with tsd.
import { expectTypeOf } from "expect-type";
import type { AssertWon, NewGame, Play, Rows, Status } from "typesweeper";

type Start = NewGame<{ layout: ["*...", "....", "...*"] }>;

export type Proof = AssertWon<Play<Start, "d1 a3">>;

expectTypeOf<Rows<Play<Start, "d1">>>().toEqualTypeOf<["#100", "#111", "####"]>();
expectTypeOf<Status<Play<Start, "d1 a1">>>().toEqualTypeOf<"lost">();
