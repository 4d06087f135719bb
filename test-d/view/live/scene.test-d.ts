import { expectTypeOf } from "expect-type";
import type { Game, LiveBoard, LiveGame, Minesweeper } from "typesweeper";

type Lines<G extends Game> = Parameters<LiveBoard<G>>;
type Row = { layout: ["*....*"] };

// A `%` shows the odds while it is the last word. A flag stays only where it is certain.
expectTypeOf<Lines<LiveGame<Row, "b1 !a1 %">>[3 | 4]>().toEqualTypeOf<"  a  b  c  d  e  f " | " 50  1 50 33 33 33 ">();
expectTypeOf<Lines<LiveGame<Row, "b1 % !a1 ">>[4]>().toEqualTypeOf<" F 1 # # # # ">();
expectTypeOf<Lines<LiveGame<{ layout: [".*.*."] }, "a1 e1 !b1 % ">>[4]>().toEqualTypeOf<"  1  ▲ 00 **  1 ">();

// A loss gives its verdict at once, also when another move follows it.
type Why = "a forced guess: a1 had a risk of 50%";
expectTypeOf<Lines<LiveGame<Row, "b1 a1 ">>[1] extends `${Why}${string}33%` ? true : false>().toEqualTypeOf<true>();
expectTypeOf<
  Lines<Minesweeper<Row, "b1 !c1 +b1 d1">>[1] extends `${Why}${string}; move 4 (d1)${string}` ? true : false
>().toEqualTypeOf<true>();

// A hex board's even rows are shifted, and all its rows are as long.
type Hex = Lines<LiveGame<{ layout: ["*.", ".."]; grid: "hex" }, "">>;
expectTypeOf<[Hex[0], Hex[4], Hex[5]]>().toEqualTypeOf<["ready, 1 mine left, hex grid", " # #  ", "  # # "]>();
