import { expectTypeOf } from "expect-type";
import { expectType } from "tsd";
import type { MinesLeft, Problem, Rows, Show, Status } from "typesweeper";
import { type Corners, type On, value } from "../support.js";

// A flood opens blank cells and their rim, leaves flags shut, and spreads only from what it has just opened.
expectType<["#10", "#21", "###"]>(value<Rows<On<Corners, "c1">>>());
expectType<["00F###"]>(value<Rows<On<[".....*"], "!c1 a1">>>());
expectType<["00####"]>(value<Rows<On<[".....*"], "!c1 a1 !c1 b1">>>());
expectType<["00001F"]>(value<Rows<On<[".....*"], "!c1 a1 !c1 +b1">>>());

// A chord needs the right number of flags, not the right flags.
expectType<["F10", "121", "###"]>(value<Rows<On<Corners, "b1 !a1 +b1">>>());
expectType<["X10", "W21", "##*"]>(value<Rows<On<Corners, "b1 !a2 +b1">>>());
expectType<["F1#", "F##", "###"]>(value<Rows<On<Corners, "b1 !a1 !a2 +b1">>>());

expectTypeOf<Status<On<Corners, "!a1 !c3">>>().toEqualTypeOf<"ready">();
expectTypeOf<Status<On<Corners, "c1 !a1 !c3">>>().toEqualTypeOf<"playing">();
expectTypeOf<Status<On<Corners, "c1 a3">>>().toEqualTypeOf<"won">();
expectTypeOf<Status<On<Corners, "c3">>>().toEqualTypeOf<"lost">();
expectTypeOf<MinesLeft<On<Corners, "!a1 !a2 !a3 !b1 !b1">>>().toEqualTypeOf<-1>();
expectTypeOf<MinesLeft<On<Corners, "c1 a3">>>().toEqualTypeOf<0>();

// A move that does nothing is no problem, and has a note for as long as it is the last.
expectTypeOf<Problem<On<Corners, "b1 b1 !b1 +b1 +a3">>>().toBeUndefined();
expectType<"b1 is already open">(value<Show<On<Corners, "b1 b1">>["note"]>());
expectType<"a1 is flagged: take the flag off with !a1 before you reveal it">(
  value<Show<On<Corners, "!a1 a1">>["note"]>(),
);
expectType<"b1 is open, so it cannot be flagged">(value<Show<On<Corners, "b1 !b1">>["note"]>());
expectType<"b1 is not open, and a chord needs an open number">(value<Show<On<Corners, "+b1">>["note"]>());
expectType<"c1 has no neighbor left to open">(value<Show<On<Corners, "c1 +c1">>["note"]>());
expectType<"a chord on b1 needs as many flags round it as its number, 1, but it has 0">(
  value<Show<On<Corners, "b1 +b1">>["note"]>(),
);
expectTypeOf<Show<On<Corners, "b1 b1 a2">>>().not.toHaveProperty("note");
