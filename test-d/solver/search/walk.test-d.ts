import { expectTypeOf } from "expect-type";
import type { GridOf } from "../../../src/engine/board/grid.js";
import type { Clue, UnseenClue } from "../../../src/engine/solver/logic/clues.js";
import type { Walk } from "../../../src/engine/solver/search/walk.js";

type Grid = GridOf<3, 2>;

// Two 1s that share b1: one mine there, or two in the corners.
type Two = Walk<Grid, Clue<"a2", "a1" | "b1", "*"> | Clue<"c2", "b1" | "c1", "*">>;
expectTypeOf<Two["cells"]>().toEqualTypeOf<"a1" | "b1" | "c1">();
expectTypeOf<Two["ways"]["each"]["mineCounts"]>().toEqualTypeOf<"*" | "**">();
expectTypeOf<Two["ways"]["each"]["canBeMine"]>().toEqualTypeOf<"*b1" | "**a1" | "**c1">();

// It tried one way at a1, and two at each of the others.
expectTypeOf<Two["work"]>().toEqualTypeOf<"*****">();

// An unseen number on two cells can be 0, 1 or 2, so the walk has three ends.
expectTypeOf<Walk<Grid, UnseenClue<"a2", "a1" | "b1">>["ways"]["size"]>().toEqualTypeOf<"***">();
