import { expectTypeOf } from "expect-type";
import type { Rows, Show } from "typesweeper";
import type { On } from "../support.js";

// A flag leads to a chord, and that to another flag, until no number settles anything.
expectTypeOf<Rows<On<[".*..*..*.."], "a1 c1 *">>>().toEqualTypeOf<["1F11F#####"]>();

// It trusts a wrong flag, and loses. The chords of that round are all made, and no round follows.
expectTypeOf<Rows<On<["*....*..*."], "b1 !c1 !f1 g1 *">>>().toEqualTypeOf<["X1W##F11*#"]>();

// A number with a flag too many is left alone.
expectTypeOf<Rows<On<["*...", "...*"], "a2 !a1 !b1 *">>>().toEqualTypeOf<["FF##", "1###"]>();

// A 0 opens a neighbor that a flag kept shut when it flooded.
expectTypeOf<Rows<On<["...*.*"], "!b1 a1 !b1 Sweep">>>().toEqualTypeOf<["001F##"]>();

type Idle = "no number settles a flag or a chord, so there is nothing to sweep";
expectTypeOf<Show<On<["*.*."], "*">>["note"]>().toEqualTypeOf<Idle>();
expectTypeOf<Show<On<[".*.*."], "a1 * *">>["note"]>().toEqualTypeOf<Idle>();
