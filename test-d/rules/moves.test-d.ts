import { expectTypeOf } from "expect-type";
import type { Rows } from "typesweeper";
import type { FieldOf } from "../../src/engine/board/field.js";
import type { GridOf } from "../../src/engine/board/grid.js";
import type { ApplyChord, ApplyFlag, ApplyReveal, Progress } from "../../src/engine/rules/moves.js";
import type { On } from "../support.js";

// * 1 .
// 1 2 1
// . 1 *
type Field = FieldOf<GridOf<3, 3>, "a1" | "c3">;
type With<Open extends string, Flags extends string> = Progress<Open, Flags, "playing", "">;

expectTypeOf<ApplyReveal<Field, With<"b1", never>, "c1">>().toEqualTypeOf<With<"b1" | "c1" | "b2" | "c2", never>>();
expectTypeOf<ApplyFlag<With<"b1", "a1">, "c3">>().toEqualTypeOf<With<"b1", "a1" | "c3">>();
expectTypeOf<ApplyFlag<With<"b1", "a1" | "c3">, "a1">>().toEqualTypeOf<With<"b1", "c3">>();

// A chord needs the right number of flags, not the right flags.
expectTypeOf<ApplyChord<Field, With<"b1", "a1">, "b1">>().toEqualTypeOf<With<"b1" | "c1" | "a2" | "b2" | "c2", "a1">>();
expectTypeOf<ApplyChord<Field, With<"b1", "a2">, "b1">["status"]>().toEqualTypeOf<"lost">();
expectTypeOf<ApplyChord<Field, With<"b1", "a1" | "a2">, "b1">["open"]>().toEqualTypeOf<"b1">();

// A chord on a blank cell goes on with a flood that a flag had stopped.
expectTypeOf<Rows<On<[".....*"], "!c1 a1 !c1 b1">>>().toEqualTypeOf<["00####"]>();
expectTypeOf<Rows<On<[".....*"], "!c1 a1 !c1 +b1">>>().toEqualTypeOf<["00001F"]>();
