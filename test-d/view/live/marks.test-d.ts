import { expectTypeOf } from "expect-type";
import type { Game, LiveBoard, LiveGame } from "typesweeper";

type Lines<G extends Game> = Parameters<LiveBoard<G>>;
type Shade = { layout: [".*..*."]; theme: "shade" };

// The last move is in parentheses, and a sweep leaves them where they were. A hint or the cursor is in brackets.
expectTypeOf<Lines<LiveGame<Shade, "">>[4]>().toEqualTypeOf<" ▒ ▒ ▒ ▒ ▒ ▒ │1">();
expectTypeOf<Lines<LiveGame<Shade, "a1 * ">>[4]>().toEqualTypeOf<"(1)▲ ▒ ▒ ▒ ▒ │1">();
expectTypeOf<Lines<LiveGame<Shade, "a1 c1 ? ">>[4]>().toEqualTypeOf<" 1 ▒(1[▒]▒ ▒ │1">();
expectTypeOf<Lines<LiveGame<Shade, "a1 ? f1">>[4]>().toEqualTypeOf<"(1)▒ ▒ ▒ ▒[▒]│1">();
expectTypeOf<Lines<LiveGame<{ layout: [".*..*."] }, "a1 c1 ? ">>[4]>().toEqualTypeOf<" 1 # 1 # # # ">();

// On any grid but the plain one, the cursor's neighbors are in angle brackets.
type Empty = ["....", "....", "...*"];
expectTypeOf<Lines<LiveGame<{ layout: Empty; grid: "knight" }, "a1">>[4 | 5 | 6]>().toEqualTypeOf<
  "[#]# # # " | " # #<#># " | " #<#># # "
>();
expectTypeOf<Lines<LiveGame<{ layout: Empty; wrap: true }, "a1">>[4 | 5]>().toEqualTypeOf<"[#]#>#<#>" | "<#|#>#<#>">();
