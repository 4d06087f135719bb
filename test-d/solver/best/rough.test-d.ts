import { expectTypeOf } from "expect-type";
import type { RoughGuess } from "../../../src/engine/solver/best/rough.js";
import type { Chain, PuzzleOf, See } from "../support.js";

// Each clue has one mine on two cells. The board has two on six, or else four.
expectTypeOf<RoughGuess<PuzzleOf<Chain<2>>>>().toEqualTypeOf<"f1">();
expectTypeOf<RoughGuess<PuzzleOf<Chain<4>>>>().toEqualTypeOf<"a1">();

// With no number at all, it takes the corner.
expectTypeOf<RoughGuess<PuzzleOf<See<["###"], 1>>>>().toEqualTypeOf<"a1">();
