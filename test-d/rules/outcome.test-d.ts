import { expectTypeOf } from "expect-type";
import type { Status } from "typesweeper";
import type { FieldOf } from "../../src/engine/board/field.js";
import type { GridOf } from "../../src/engine/board/grid.js";
import type { Outcome } from "../../src/engine/rules/outcome.js";
import type { Corners, On } from "../support.js";

// . * .
type Field = FieldOf<GridOf<3, 1>, "b1">;

expectTypeOf<Outcome<Field, "a1", "a1">>().toEqualTypeOf<"playing">();
expectTypeOf<Outcome<Field, "c1", "a1" | "c1">>().toEqualTypeOf<"won">();

// An open mine loses, even if every safe cell is open too.
expectTypeOf<Outcome<Field, "b1" | "c1", "a1" | "b1" | "c1">>().toEqualTypeOf<"lost">();

// Flags decide nothing.
expectTypeOf<Status<On<Corners, "!a1 !c3">>>().toEqualTypeOf<"ready">();
expectTypeOf<Status<On<Corners, "c1 !a1 !c3">>>().toEqualTypeOf<"playing">();
