import { expectTypeOf } from "expect-type";
import type { WalkBorder } from "../../../src/engine/solver/search/border.js";
import type { Chain, PuzzleOf, See } from "../support.js";

expectTypeOf<PuzzleOf<Chain<2>>["border"]>().toEqualTypeOf<"a1" | "c1" | "e1">();
expectTypeOf<PuzzleOf<Chain<2>>["interior"]>().toEqualTypeOf<"f1" | "g1" | "h1">();

// The proved mines a1 and c1 are neither border nor interior, and come off the total.
expectTypeOf<PuzzleOf<See<["#2####"], 3>>["minesLeft"]>().toEqualTypeOf<"*">();

// Numbers that share no cell make two parts. The last one comes first.
type Two = WalkBorder<PuzzleOf<See<["#1##1#"], 2>>>;
expectTypeOf<Two["isWhole"]>().toEqualTypeOf<true>();
expectTypeOf<Two["parts"]["head"]["cells"]>().toEqualTypeOf<"d1" | "f1">();
expectTypeOf<Two["parts"]["tail"]["head"]["cells"]>().toEqualTypeOf<"a1" | "c1">();
