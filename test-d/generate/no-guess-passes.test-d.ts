import { expectTypeOf } from "expect-type";
import type { GridOf } from "../../src/engine/board/grid.js";
import type { None } from "../../src/engine/core/input.js";
import type { TallyOf } from "../../src/engine/core/tally.js";
import type { Draft } from "../../src/engine/generate/no-guess-draft.js";
import type {
  Lift,
  Pass,
  PassEnd,
  PassState,
  PayBack,
  RepairInPasses,
} from "../../src/engine/generate/no-guess-passes.js";

type Word = "00000001";

// The 1 at a1 cannot tell its neighbors apart, so the mine at b1 moves out of its sight, and logic goes on.
//     . * .        . . *
//     . . .   →    . . .
type Lifted = Lift<GridOf<3, 2>, PassState<Draft<"b1", Word>, "a1", "">>;
expectTypeOf<Lifted["board"]["mines"]>().toEqualTypeOf<"c1">();
expectTypeOf<Lifted["proved"]>().toEqualTypeOf<"a1" | "a2" | "b1" | "b2">();
expectTypeOf<Lifted["owed"]>().toEqualTypeOf<"">();

// On `..*.` the mine walls d1 in. The pass lifts it, for 10 units, and ends owing it.
type Walled = PassState<Draft<"c1", Word>, "a1" | "b1" | "c1", "">;
expectTypeOf<Pass<GridOf<4, 1>, Walled, TallyOf<12>>>().toEqualTypeOf<PassEnd<Draft<never, Word>, "*", "**">>();
expectTypeOf<Pass<GridOf<4, 1>, Walled, TallyOf<9>>>().toEqualTypeOf<None>();

// On `..*..`, clicked at a1, an owed mine goes where it touches no other, the next wherever it can, and a third nowhere.
type Paid<Owed extends string> = PayBack<GridOf<5, 1>, Draft<"c1", Word>, "a1", Owed>;
expectTypeOf<Paid<"*">["mines"]>().toEqualTypeOf<"c1" | "e1">();
expectTypeOf<Paid<"**">["mines"]>().toEqualTypeOf<"c1" | "d1" | "e1">();
expectTypeOf<Paid<"***">>().toEqualTypeOf<None>();

// Only `...*` needs no guess, and passes go on until the mine lands there. Each costs 50 units and one for each cell.
expectTypeOf<RepairInPasses<GridOf<4, 1>, Draft<"c1", Word>, "a1">>().toEqualTypeOf<"d1">();
expectTypeOf<RepairInPasses<GridOf<4, 1>, Draft<"d1", Word>, "a1", TallyOf<54>>>().toEqualTypeOf<"d1">();
expectTypeOf<RepairInPasses<GridOf<4, 1>, Draft<"d1", Word>, "a1", TallyOf<53>>>().toEqualTypeOf<None>();
