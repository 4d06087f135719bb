import { expectTypeOf } from "expect-type";
import type { LiveBoard, LiveGame, Minesweeper } from "typesweeper";

type Typing<Moves extends string> = Parameters<LiveBoard<Minesweeper<{ layout: ["*..*"] }, Moves>>>;

// The status, what the game has to say, two lines of letters, and the rows.
expectTypeOf<Typing<"b1 b1">>().toEqualTypeOf<
  ["playing, 2 mines left", "b1 is already open", "", " a b c d ", " # 1 # # ", ...""[]]
>();

// The move that is being typed is a cursor: in the header until it has a row.
expectTypeOf<Parameters<LiveBoard<LiveGame<{ layout: ["*..*"] }, "b1 flag d">>>[3]>().toEqualTypeOf<" a b c[d]">();
expectTypeOf<Parameters<LiveBoard<LiveGame<{ layout: ["*..*"] }, "b1 !A1">>>[4]>().toEqualTypeOf<"[#]1 # # ">();
expectTypeOf<Parameters<LiveBoard<LiveGame<{ layout: ["*..*"] }, "b1 a7">>>[3 | 4]>().toEqualTypeOf<
  " a b c d " | " # 1 # # "
>();

expectTypeOf<Parameters<LiveBoard<any>>>().toEqualTypeOf<["invalid", "the game must be a literal, not any", ...""[]]>();
