import { expectTypeOf } from "expect-type";
import type { Chord, Flag, Problem, Reveal, Rows } from "typesweeper";
import type { Corners, On } from "../support.js";

// A cell is a name in any case, or a zero-based pair.
expectTypeOf<Rows<Chord<Flag<Reveal<On<Corners>, [1, 0]>, "A1">, "b1">>>().toEqualTypeOf<["F10", "121", "###"]>();
expectTypeOf<
  Problem<Reveal<On<Corners>, [3, 0]>>
>().toEqualTypeOf<"move 1 ([3, 0]) is off the board: x is a whole number from 0 and below 3, y from 0 and below 3">();

expectTypeOf<Problem<Reveal<On<Corners>, any>>>().toEqualTypeOf<"the cell must be a literal, not any">();
expectTypeOf<Problem<Reveal<On<Corners>, never>>>().toEqualTypeOf<"the cell must be a literal, not never">();
expectTypeOf<Problem<Flag<On<Corners>, "a1" | "b1">>>().toEqualTypeOf<"the cell must be a literal, not a union">();
expectTypeOf<Problem<Flag<On<Corners>, [0, number]>>>().toEqualTypeOf<"y of the cell must be a literal, not number">();
