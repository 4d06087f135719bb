import { expectTypeOf } from "expect-type";
import type { TallyOf } from "../../../src/engine/core/tally.js";
import type { Certain, Risk } from "../../../src/engine/solver/odds/chance.js";
import type { Risks } from "../../../src/engine/solver/odds/risks.js";
import type { Chain, PartsOf, PuzzleOf } from "../support.js";

type WithOne = Risks<PuzzleOf<Chain<1>>, PartsOf<Chain<1>>>;
type WithTwo = Risks<PuzzleOf<Chain<2>>, PartsOf<Chain<2>>>;
type ChanceAt<Each extends Risk, Cells> = Extract<Each, { cells: Cells }>["chance"];

// With two mines, c1 goes with any of three interior cells, and a1 with e1 only: four placements.
expectTypeOf<ChanceAt<WithTwo, "c1">>().toEqualTypeOf<TallyOf<750>>();
expectTypeOf<ChanceAt<WithTwo, "a1">>().toEqualTypeOf<TallyOf<250>>();
expectTypeOf<ChanceAt<WithTwo, "f1" | "g1" | "h1">>().toEqualTypeOf<TallyOf<250>>();

// The total can make a cell certain.
expectTypeOf<ChanceAt<WithOne, "c1">>().toEqualTypeOf<Certain>();
expectTypeOf<ChanceAt<WithOne, "a1">>().toEqualTypeOf<"">();
