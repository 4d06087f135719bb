import { expectTypeOf } from "expect-type";
import type { Largest, RangeSize, Smallest } from "../../src/engine/core/tallies.js";

// A union has no order, but tallies can be compared by their starts.
expectTypeOf<Smallest<"****" | "**" | "***">>().toEqualTypeOf<"**">();
expectTypeOf<Smallest<"" | "*">>().toEqualTypeOf<"">();
expectTypeOf<Largest<"****" | "**" | "***">>().toEqualTypeOf<"****">();

// The spread counts both ends, and any gap between them.
expectTypeOf<RangeSize<"**" | "****">>().toEqualTypeOf<"***">();
expectTypeOf<RangeSize<"">>().toEqualTypeOf<"*">();
