import { expectTypeOf } from "expect-type";
import type { Show } from "typesweeper";
import type { Checked } from "../../src/engine/game/checked.js";
import type { PlayPage } from "../../src/engine/game/page.js";
import type { PlayQuickly } from "../../src/engine/game/short-cut.js";
import type { On } from "../support.js";

// test/engine/short-cut.test.ts compares the two ways on generated games. These are the corners.
type Start = Checked<On<["*..*", "...."], "b1">>;
type Quick<Page extends string> = Show<PlayQuickly<Start, Page>>;
type Plain<Page extends string> = Show<PlayPage<Start, Page>>;

// Correct moves, among them one that does nothing.
expectTypeOf<Quick<"!a1 c1 c1 +b1 !d1 ">>().toEqualTypeOf<Plain<"!a1 c1 c1 +b1 !d1 ">>();

// A wrong flag, a flag taken off, and a chord on a flag are left to the rules.
expectTypeOf<Quick<"!a2 c1 +b1 ">>().toEqualTypeOf<Plain<"!a2 c1 +b1 ">>();
expectTypeOf<Quick<"!a1 !a1 +b1 +a1 c1 ">>().toEqualTypeOf<Plain<"!a1 !a1 +b1 +a1 c1 ">>();

// So are a chord on a hidden cell, on a blank one and off the board.
expectTypeOf<Quick<"!a1 +a2 +z9 c1 ">>().toEqualTypeOf<Plain<"!a1 +a2 +z9 c1 ">>();
type Wide = Checked<On<["*.......*"], "b1">>;
expectTypeOf<Show<PlayQuickly<Wide, "+e1 !a1 ">>>().toEqualTypeOf<Show<PlayPage<Wide, "+e1 !a1 ">>>();

// Capitals and verbs take the short cut too, and a problem still quotes what was written.
expectTypeOf<Quick<"Flag;A1 C1 c;b1 !d1 ">>().toEqualTypeOf<Plain<"!a1 c1 +b1 !d1 ">>();
expectTypeOf<Quick<"f;a1 R;!d1 c1 ">>().toEqualTypeOf<Plain<"f;a1 R;!d1 c1 ">>();

// After a bad move, the last move is the one before it.
expectTypeOf<PlayQuickly<Start, "!a1 c1 z9 ">["lastMove"]>().toEqualTypeOf<"c1">();

// A move after the win has the right number.
expectTypeOf<
  Quick<"!a1 +b1 d2 !d1 +b1 ">["problem"]
>().toEqualTypeOf<"move 5 (!d1) comes after the end: the game is won, so take the move out or start a new game">();

// A flood goes round a wrong flag, and a chord on a flagged cell opens nothing, even once a chord has reached it.
expectTypeOf<Show<PlayQuickly<Wide, "!e1 d1 !a1 !i1 ">>>().toEqualTypeOf<Show<PlayPage<Wide, "!e1 d1 !a1 !i1 ">>>();
type Ridge = Checked<On<[".*..*"], "a1">>;
expectTypeOf<Show<PlayQuickly<Ridge, "!b1 +a1 +b1 !e1 ">>["01"]>().toEqualTypeOf<"1 F # # F">();
