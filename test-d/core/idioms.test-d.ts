import { expectTypeOf } from "expect-type";
import type { EvaluateNow, ForEach, OnceKnown } from "../../src/engine/core/idioms.js";

// `ForEach` takes a union apart.
type Boxed<Cell> = Cell extends ForEach ? [Cell] : never;
expectTypeOf<Boxed<"a1" | "b1">>().toEqualTypeOf<["a1"] | ["b1"]>();
expectTypeOf<Boxed<never>>().toBeNever();

// The other two change when a type is computed, and never what it is.
type Now<Cell> = Cell extends EvaluateNow ? [Cell] : never;
type Later<Cell> = [Cell] extends [OnceKnown] ? [Cell] : never;
expectTypeOf<Now<"a1">>().toEqualTypeOf<["a1"]>();
expectTypeOf<Later<"a1" | "b1">>().toEqualTypeOf<["a1" | "b1"]>();
