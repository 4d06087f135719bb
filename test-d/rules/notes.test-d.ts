import { expectTypeOf } from "expect-type";
import type { Problem } from "typesweeper";
import type { Corners, On } from "../support.js";

type NoteAfter<Moves extends string> = On<Corners, Moves> extends { progress: { note: infer Note } } ? Note : never;

// A move that does nothing is no problem, and has a note for as long as it is the last.
expectTypeOf<Problem<On<Corners, "b1 b1 !b1 +b1 +a3">>>().toEqualTypeOf<undefined>();
expectTypeOf<NoteAfter<"b1 b1">>().toEqualTypeOf<"b1 is already open">();
expectTypeOf<NoteAfter<"!a1 a1">>().toEqualTypeOf<"a1 is flagged: take the flag off with !a1 before you reveal it">();
expectTypeOf<NoteAfter<"b1 !b1">>().toEqualTypeOf<"b1 is open, so it cannot be flagged">();
expectTypeOf<NoteAfter<"+b1">>().toEqualTypeOf<"b1 is not open, and a chord needs an open number">();
expectTypeOf<NoteAfter<"c1 +c1">>().toEqualTypeOf<"c1 has no neighbor left to open">();
expectTypeOf<
  NoteAfter<"b1 +b1">
>().toEqualTypeOf<"a chord on b1 needs as many flags round it as its number, 1, but it has 0">();
expectTypeOf<NoteAfter<"b1 b1 a2">>().toEqualTypeOf<"">();
