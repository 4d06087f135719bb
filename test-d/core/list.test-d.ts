import { expectTypeOf } from "expect-type";
import type { EmptyList, List, Reverse } from "../../src/engine/core/list.js";

// A list keeps its order, and reversing it moves one item at each step.
expectTypeOf<Reverse<List<"a", List<"b", EmptyList>>>>().toEqualTypeOf<List<"b", List<"a", EmptyList>>>();
expectTypeOf<Reverse<EmptyList>>().toEqualTypeOf<EmptyList>();
