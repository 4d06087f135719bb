import { expectTypeOf } from "expect-type";
import type { ReadBoardText } from "../../src/engine/board/board-text.js";

// Rows, a grid of cells and one string all come out as rows.
expectTypeOf<ReadBoardText<"layout", ["*.", ".."], ".">>().toEqualTypeOf<["*.", ".."]>();
expectTypeOf<ReadBoardText<"layout", [["*", 1], [1, 1]], ".">>().toEqualTypeOf<["*1", "11"]>();
expectTypeOf<ReadBoardText<"layout", "\n  💣 ⬜\r\n  ⬜ ⬜\n", "⬜">>().toEqualTypeOf<["*.", ".."]>();

// With no other safe symbol, a space is a safe cell.
expectTypeOf<ReadBoardText<"layout", ["* "], ".">>().toEqualTypeOf<["*."]>();
expectTypeOf<ReadBoardText<"layout", [true], ".">>().toEqualTypeOf<{
  problem: "layout row 1 must be text or a tuple of cells, not true";
}>();
