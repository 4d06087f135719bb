import { expectTypeOf } from "expect-type";
import type { Autoplay, Bot, Problem, Status } from "typesweeper";
import type { On } from "../../support.js";

type Begun = On<[".*..*."], "a1 c1">;

expectTypeOf<Autoplay<Begun, undefined>>().toEqualTypeOf<Autoplay<Begun>>();
expectTypeOf<[Status<Autoplay<Begun>>, Status<Autoplay<Begun, Bot>>]>().toEqualTypeOf<["won", "playing"]>();
expectTypeOf<Problem<Autoplay<Begun, any>>>().toEqualTypeOf<"the bot must be a literal, not any">();
expectTypeOf<Problem<Autoplay<Begun, never>>>().toEqualTypeOf<"the bot must be a literal, not never">();
