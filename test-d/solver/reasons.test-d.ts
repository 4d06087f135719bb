import { expectTypeOf } from "expect-type";
import type { Enumerate, HasRisk, TouchesAll } from "../../src/engine/solver/reasons.js";

expectTypeOf<[Enumerate<"a1 ">, Enumerate<"a1 b1 ">, Enumerate<"a1 b1 c1 ">]>().toEqualTypeOf<
  ["a1", "a1 and b1", "a1, b1 and c1"]
>();

// The words follow the numbers.
expectTypeOf<
  TouchesAll<"2", "b2", "a1 and b1">
>().toEqualTypeOf<"the 2 at b2 already touches the mines at a1 and b1">();
expectTypeOf<HasRisk<"a1", 50 | 12>>().toEqualTypeOf<"a1 is a 50/50" | "a1 has a risk of 12%">();
