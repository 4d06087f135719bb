import { expectTypeOf } from "expect-type";
import type { CountForward, CountPart } from "../../../src/engine/solver/odds/count.js";
import type { Chain, PartsOf } from "../support.js";

type Part = PartsOf<Chain<2>>["head"];
type Cell<Name> = Extract<CountPart<Part>["each"], { cells: Name }>;

// One placement has one mine, and one has two. Counting forward and counting back agree on that.
expectTypeOf<CountForward<Part>["ends"]["placements"]>().toEqualTypeOf<"*:|1 |1 ">();
expectTypeOf<CountPart<Part>["placements"]>().toEqualTypeOf<"*:|1 |1 ">();

// The shared cell is a mine in the first, and safe in the second.
expectTypeOf<Cell<"c1">["mine"]>().toEqualTypeOf<"*:|1 ">();
expectTypeOf<Cell<"c1">["safe"]>().toEqualTypeOf<"**:|1 ">();
expectTypeOf<Cell<"a1">["mine"]>().toEqualTypeOf<"**:|1 ">();
