import { expectTypeOf } from "expect-type";
import type { Opening, SortParts } from "../../../src/engine/solver/odds/opening.js";
import type { WalkBorder } from "../../../src/engine/solver/search/border.js";
import type { Chain, PuzzleOf } from "../support.js";

// The neighbors of an interior cell join the border, as a part of their own.
type Opened = Opening<PuzzleOf<Chain<2>>, "g1">;
expectTypeOf<Opened["border" | "interior"]>().toEqualTypeOf<"a1" | "c1" | "e1" | "f1" | "h1">();

// It ends in a way for each of the numbers 0, 1 and 2.
type Sorted = SortParts<WalkBorder<Opened>["parts"], "f1" | "g1" | "h1">;
expectTypeOf<[Sorted["touched"]["cells"], Sorted["touched"]["ways"]["size"]]>().toEqualTypeOf<["f1" | "h1", "***"]>();
expectTypeOf<Sorted["elsewhere"]>().toEqualTypeOf<"*:|1 |1 ">();
