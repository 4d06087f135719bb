import { expectTypeOf } from "expect-type";
import type { GridOf } from "../../src/engine/board/grid.js";
import type { CellOfMove, ReadMove } from "../../src/engine/moves/notation.js";

type Grid = GridOf<9, 9>;

// Every spelling comes out as the shortest.
expectTypeOf<
  [ReadMove<Grid, "e5">, ReadMove<Grid, "R E05">, ReadMove<Grid, "flag e5">, ReadMove<Grid, "+ e5">]
>().toEqualTypeOf<["e5", "e5", "!e5", "+e5"]>();
expectTypeOf<CellOfMove<"!e5">>().toEqualTypeOf<"e5">();

// A refusal says what would be right.
expectTypeOf<ReadMove<Grid, "j1">>().toEqualTypeOf<{ problem: "is off the board: columns are a to i, rows 1 to 9" }>();
expectTypeOf<ReadMove<Grid, "5e">>().toEqualTypeOf<{
  problem: "is not a move: write a1 to reveal, !a1 to flag or +a1 to chord";
}>();
expectTypeOf<ReadMove<Grid, "Chord">>().toEqualTypeOf<{ problem: "needs a cell after it, as in chord a1" }>();
