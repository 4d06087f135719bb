import { expectTypeOf } from "expect-type";
import type { Twins } from "../../../src/engine/solver/best/fifty-fifty.js";
import type { PuzzleOf, See } from "../support.js";

expectTypeOf<Twins<PuzzleOf<See<["#1#"], 1>>>>().toEqualTypeOf<"a1" | "c1">();

// The number on d1 could tell c1 from a1.
expectTypeOf<Twins<PuzzleOf<See<["#1###"], 2>>>>().toBeNever();

// Every cell of the third row touches both a2 and b2, or neither.
expectTypeOf<Twins<PuzzleOf<See<["11", "##", "##", "##"], 3>>>>().toEqualTypeOf<"a2" | "b2">();
