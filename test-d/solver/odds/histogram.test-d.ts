import { expectTypeOf } from "expect-type";
import type {
  Both,
  Either,
  InteriorWorth,
  NoPlacement,
  Weigh,
  WorthOf,
} from "../../../src/engine/solver/odds/histogram.js";

// One placement of no mine, or three of two mines: a zero fills the gap.
expectTypeOf<Either<":|1 ", "**:|3 ">>().toEqualTypeOf<":|1 | |3 ">();
expectTypeOf<Either<NoPlacement, "*:|2 ">>().toEqualTypeOf<"*:|2 ">();

// Two cells that are each free to be a mine: 1, 2 and 1 placements of 0, 1 and 2 mines.
expectTypeOf<Both<":|1 |1 ", ":|1 |1 ">>().toEqualTypeOf<":|1 |2 |1 ">();
expectTypeOf<Both<NoPlacement, ":|1 ">>().toEqualTypeOf<NoPlacement>();

// Three mines, with four interior cells: 12, 8 and 2, as the binomials are 6, 4 and 1. Digits are ones first.
type Worth = InteriorWorth<"*:|1 |1 |1 ", "***", "****">;
expectTypeOf<Worth>().toEqualTypeOf<"*:|21 |8 |2 ">();

// Two placements of two mines and one of three weigh 2 × 8 + 2.
expectTypeOf<Weigh<"**:|2 |1 ", Worth>>().toEqualTypeOf<"|81">();

// Beside a part with two placements of one mine, no mine of our own is worth 2 × 12, and one is worth 2 × 8.
expectTypeOf<WorthOf<":|1 |1 ", "*:|2 ", Worth>>().toEqualTypeOf<":|42 |61 ">();
