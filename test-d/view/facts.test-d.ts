import { expectTypeOf } from "expect-type";
import type { None } from "../../src/engine/core/input.js";
import type { Checked } from "../../src/engine/game/checked.js";
import type { AfterEnd } from "../../src/engine/game/turn.js";
import type { FactOf, Sentences, Standing } from "../../src/engine/view/facts.js";
import type { Corners, On } from "../support.js";

type After<Moves extends string> = Checked<On<Corners, Moves>>;

expectTypeOf<Standing<After<"b1 !a1">>>().toEqualTypeOf<"playing, 1 mine left">();
expectTypeOf<FactOf<After<"b1">, "score">>().toEqualTypeOf<None>();

// All that there is to say, with the problem first.
expectTypeOf<Sentences<After<"b1">>>().toEqualTypeOf<"">();
expectTypeOf<Sentences<After<"b1 c1 a3">>>().toEqualTypeOf<"3BV 2 in 3 moves">();
expectTypeOf<Sentences<After<"c1 a3 a1">>>().toEqualTypeOf<`move 3 (a1) ${AfterEnd<"won">}; 3BV 2 in 2 moves`>();
