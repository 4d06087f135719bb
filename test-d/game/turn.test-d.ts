import { expectTypeOf } from "expect-type";
import type { Layout, NewGame, Play, Problem, Rows } from "typesweeper";
import type { Refusal } from "../../src/engine/core/input.js";
import type { Checked } from "../../src/engine/game/checked.js";
import type { AfterEnd, NoLayout, Turn } from "../../src/engine/game/turn.js";
import type { Corners, On } from "../support.js";

type Start = Checked<On<Corners>>;

// The rules see the move as it was read, and a message quotes it as it was written.
expectTypeOf<Rows<Turn<Start, "!a1", "Flag A1">>>().toEqualTypeOf<["F##", "###", "###"]>();
expectTypeOf<Problem<Turn<Start, Refusal<"is no good">, "xyz">>>().toEqualTypeOf<"move 1 (xyz) is no good">();
expectTypeOf<Problem<On<Corners, "a1 b1">>>().toEqualTypeOf<`move 2 (b1) ${AfterEnd<"lost">}`>();

// The first reveal that takes effect places the mines, wherever the flags are.
type Easy<Moves extends string> = Layout<Play<NewGame<{ level: "easy" }>, Moves>>;
expectTypeOf<Easy<"!a1 a1">>().toEqualTypeOf<undefined>();
expectTypeOf<Easy<"!e5 a1">>().toEqualTypeOf<Easy<"a1">>();

// A position alone takes only flags.
type Pasted = NewGame<{ position: ["###", "121"]; mines: 2 }>;
expectTypeOf<Problem<Play<Pasted, "!a1 b1">>>().toEqualTypeOf<`move 2 (b1) ${NoLayout}`>();
