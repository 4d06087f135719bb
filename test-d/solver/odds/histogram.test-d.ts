import { expectTypeOf } from "expect-type";
import type {
  AddHistograms,
  MultiplyHistograms,
  NoPlacement,
  Weigh,
} from "../../../src/engine/solver/odds/histogram.js";

// One placement of no mine, or three of two mines: a zero fills the gap.
expectTypeOf<AddHistograms<":|1 ", "**:|3 ">>().toEqualTypeOf<":|1 | |3 ">();
expectTypeOf<AddHistograms<NoPlacement, "*:|2 ">>().toEqualTypeOf<"*:|2 ">();

// Two cells that are each free to be a mine: 1, 2 and 1 placements of 0, 1 and 2 mines.
expectTypeOf<MultiplyHistograms<":|1 |1 ", ":|1 |1 ">>().toEqualTypeOf<":|1 |2 |1 ">();
expectTypeOf<MultiplyHistograms<NoPlacement, ":|1 ">>().toEqualTypeOf<NoPlacement>();

// Two placements of two mines and one of three weigh 2 × 8 + 2.
expectTypeOf<Weigh<"**:|2 |1 ", "*:|21 |8 |2 ">>().toEqualTypeOf<"|81">();
