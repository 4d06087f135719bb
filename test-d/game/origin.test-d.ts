import { expectTypeOf } from "expect-type";
import type { Flag, Play, Reveal, Solve } from "typesweeper";
import type { Corners, On } from "../support.js";

// The same moves give the same game, however they are spelt and split up.
expectTypeOf<Flag<Reveal<On<Corners>, [1, 0]>, "a1">>().toEqualTypeOf<On<Corners, "B1, flag a1">>();
expectTypeOf<Play<On<Corners, "b1">, "!a1">>().toEqualTypeOf<On<Corners, "b1 !a1">>();
expectTypeOf<On<Corners, "b1 !a1">["history"]["origin"]["moves"]>().toEqualTypeOf<"b1 !a1 ">();

// A player that finds no move leaves no trace.
expectTypeOf<Solve<On<Corners, "b1">>>().toEqualTypeOf<On<Corners, "b1">>();
