import { expectTypeOf } from "expect-type";
import type { Loaded, ReadLayout } from "../../src/engine/board/layout.js";

expectTypeOf<ReadLayout<["*..", "..B"]>>().toEqualTypeOf<Loaded<3, 2, "a1" | "c2">>();

// A message names the row or the cell at fault.
expectTypeOf<ReadLayout<["*..", ".."]>>().toEqualTypeOf<{
  problem: "layout row 2 is 2 wide, but the board is 3 wide";
}>();
expectTypeOf<ReadLayout<["*?."]>>().toEqualTypeOf<{
  problem: "layout has an unknown symbol at b1, where '?.' starts: write * for a mine and . for a safe cell";
}>();
