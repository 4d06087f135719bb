import { expectTypeOf } from "expect-type";
import type { AtFirstSight, Knowledge } from "../../../src/engine/solver/logic/clues.js";
import type { Deduce, DeduceRound, IsStuck, Learn } from "../../../src/engine/solver/logic/deduce.js";
import type { See } from "../support.js";

type Seen = See<["###", "121"], 2>;
type Open = Seen["open"];

// No number of a 1-2-1 proves anything alone, so the first round only hands them on to the pairs.
type Start = AtFirstSight<Seen>;
expectTypeOf<DeduceRound<Seen, Start>>().toBeNever();
type Second = Learn<Seen["grid"], Start, never, never>;
expectTypeOf<Second>().toEqualTypeOf<Knowledge<Open, never, never, Open>>();
expectTypeOf<IsStuck<Second>>().toEqualTypeOf<false>();

// The 2 beside each 1 proves the far corner.
expectTypeOf<DeduceRound<Seen, Second>["mines"]>().toEqualTypeOf<"a1" | "c1">();

// In the end b1 is safe, but it stays hidden.
expectTypeOf<Deduce<Seen>>().toEqualTypeOf<Knowledge<Open | "b1", "a1" | "c1", never, never>>();

// A pair is tried both ways, whichever of its two numbers is the one to look at.
type FromOnly<Cell extends string> = DeduceRound<Seen, Knowledge<Open, never, never, Cell>>["mines"];
expectTypeOf<FromOnly<"a2">>().toEqualTypeOf<"c1">();
expectTypeOf<FromOnly<"b2">>().toEqualTypeOf<"a1" | "c1">();
