import { expectTypeOf } from "expect-type";
import type { None } from "../../src/engine/core/input.js";
import type { MixSeed, SeedProblem, Stir } from "../../src/engine/random/seed.js";

// One step gives 00042021, and then 0 stays 0, 4 becomes c, 2 becomes 8 and 1 becomes 2.
expectTypeOf<Stir<"00000001">>().toEqualTypeOf<"000c8082">();

// Zero would stay zero, so another word takes its place.
expectTypeOf<MixSeed<["0"]>>().toEqualTypeOf<"9e3779b9">();
expectTypeOf<MixSeed<7>>().toEqualTypeOf<MixSeed<"7">>();

expectTypeOf<SeedProblem<0> | SeedProblem<"2026-12-25"> | SeedProblem<["1", "0"]>>().toEqualTypeOf<None>();
expectTypeOf<
  SeedProblem<-1>
>().toEqualTypeOf<"seed must be a whole number, printable ASCII text or a tuple of bits, not -1">();
