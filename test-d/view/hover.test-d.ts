import { expectTypeOf } from "expect-type";
import type { Minesweeper } from "typesweeper";

// A small board has plain properties, and only those that have something to say.
expectTypeOf<Minesweeper<{ layout: ["*.."] }, "b1">>().toEqualTypeOf<{
  "  ": "a b c";
  "01": "# 1 #";
  status: "playing";
  minesLeft: 1;
}>();

// A larger one has signatures, which are read in the same way.
type Large = Minesweeper<{ level: "intermediate" }, "z9">;
expectTypeOf<Large["16"]>().toEqualTypeOf<"# # # # # # # # # # # # # # # #">();
expectTypeOf<Large["game"]>().toEqualTypeOf<"ready, 40 mines left">();
expectTypeOf<keyof Large & ("status" | "minesLeft")>().toEqualTypeOf<"status" | "minesLeft">();
expectTypeOf<
  Large extends { problem: infer Message } ? Message : never
>().toEqualTypeOf<"move 1 (z9) is off the board: columns are a to p, rows 1 to 16">();

expectTypeOf<
  Minesweeper<{ width: 40; height: 40; mines: 1 }>["window"]
>().toEqualTypeOf<"a1 to ad24 of 40 by 40, round the last move">();

// A grid other than the plain one is named, and a hex board's even rows are shifted.
type Hex<Moves extends string> = Minesweeper<{ layout: ["*.", ".."]; grid: "hex" }, Moves>;
expectTypeOf<Hex<"b1">>().toEqualTypeOf<{
  grid: "hex";
  "  ": "a b";
  "01": "# 1";
  "02": " # #";
  status: "playing";
  minesLeft: 1;
}>();
expectTypeOf<Hex<"b1 b1">["game" | "grid"]>().toEqualTypeOf<"playing, 1 mine left, hex grid" | "hex">();

// After a loss, a `?` gives the verdict.
expectTypeOf<
  Minesweeper<{ layout: [".*.."] }, "a1 b1 ?">["hint"]
>().toEqualTypeOf<"a blunder: b1 was provably a mine, while c1 was provably safe">();
