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

// With a room, the letters come again under the rows, and what the game says comes last.
type Roomed<Room extends [number, number]> = Parameters<LiveBoard<Minesweeper<{ layout: ["*..*"] }, "b1 b1">, Room>>;
expectTypeOf<Roomed<[4, 1]>>().toEqualTypeOf<
  ["playing, 2 mines left", " a b c d ", " # 1 # # ", " a b c d ", "b1 is already open", ...""[]]
>();
expectTypeOf<Roomed<[27, 2]>>().toEqualTypeOf<
  ["playing, 2 mines left", "", " a b c d ", " # 1 # # ", "", " a b c d ", "", "b1 is already open", ...""[]]
>();
expectTypeOf<
  Parameters<LiveBoard<Minesweeper<{ level: "easy" }>, [5, 4]>>[0]
>().toEqualTypeOf<"too few lines for 5 by 5: write a new file with init --live">();
expectTypeOf<
  Parameters<LiveBoard<Minesweeper<{ level: "expert" }>, [16, 16]>>[0]
>().toEqualTypeOf<"too few lines for 30 by 16: write a new file with init --live">();
expectTypeOf<
  Roomed<[number, 1]>[0] | Roomed<[4, 0]>[0]
>().toEqualTypeOf<"the room of a LiveBoard must be [width, height], such as [30, 16]">();
