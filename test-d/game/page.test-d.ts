import { expectTypeOf } from "expect-type";
import type { Problem, Rows } from "typesweeper";
import type { Checked } from "../../src/engine/game/checked.js";
import type { PlayPage } from "../../src/engine/game/page.js";
import type { Corners, On } from "../support.js";

type Start = Checked<On<Corners>>;

// On a page, a semicolon joins a verb to its cell.
expectTypeOf<Rows<PlayPage<Start, "b1 flag;a1 +b1 ">>>().toEqualTypeOf<["F10", "121", "###"]>();

// Nothing after a bad move is played.
expectTypeOf<Rows<PlayPage<Start, "b1 flag;z9 c1 ">>>().toEqualTypeOf<["#1#", "###", "###"]>();
expectTypeOf<
  Problem<PlayPage<Start, "b1 flag;z9 c1 ">>
>().toEqualTypeOf<"move 2 (flag z9) is off the board: columns are a to c, rows 1 to 3">();
