import { expectTypeOf } from "expect-type";
import type { None } from "../../src/engine/core/input.js";
import type { KeysProblem, UnknownKey } from "../../src/engine/game/options.js";

// Three kinds of setup give a board to play on, and one a position to analyse.
expectTypeOf<
  KeysProblem<{ level: "easy"; seed: 1 }> | KeysProblem<{ width: 1; height: 2; mines: 1 }>
>().toEqualTypeOf<None>();
expectTypeOf<
  KeysProblem<{ layout: "*."; position: "##" }> | KeysProblem<{ position: "#1"; mines: 1 }>
>().toEqualTypeOf<None>();

expectTypeOf<
  KeysProblem<{ level: "easy"; mines: 1 }>
>().toEqualTypeOf<"level cannot go with mines: leave one of them out">();
expectTypeOf<
  KeysProblem<{ position: "#1"; mines: 1; seed: 1 }>
>().toEqualTypeOf<"position cannot go with seed: leave one of them out">();
expectTypeOf<KeysProblem<{ width: 1 }>>().toEqualTypeOf<"width needs height too">();
expectTypeOf<KeysProblem<{ position: "#1" }>>().toEqualTypeOf<"position needs layout or mines too">();
expectTypeOf<KeysProblem<{ level: "easy"; sede: 1 }>>().toEqualTypeOf<UnknownKey<"sede">>();
