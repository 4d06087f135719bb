import { expectTypeOf } from "expect-type";
import type { GridOf } from "../../src/engine/board/grid.js";
import type { None } from "../../src/engine/core/input.js";
import type { EmptyList, List } from "../../src/engine/core/list.js";
import type { TallyOf } from "../../src/engine/core/tally.js";
import type { Draft } from "../../src/engine/generate/no-guess-draft.js";
import type { ProveFromClick } from "../../src/engine/generate/no-guess-rules.js";
import type {
  BackUp,
  RepairBySwaps,
  SwapState,
  TakeBack,
  TakenBack,
} from "../../src/engine/generate/no-guess-swaps.js";

// Its first hex digit is 0, so a swap takes back one round.
type Word = "00000001";

// Rounds come back latest first: as many as asked for, and more until they hold a mine, but no more than there are.
type First = List<"b1", EmptyList>;
type Rounds = List<"d1", List<"c1", First>>;
expectTypeOf<TakeBack<Rounds, "d1", "**">>().toEqualTypeOf<TakenBack<"c1" | "d1", First>>();
expectTypeOf<TakeBack<Rounds, "c1", "*">>().toEqualTypeOf<TakenBack<"c1" | "d1", First>>();
expectTypeOf<TakeBack<Rounds, "d1", "*****">>().toEqualTypeOf<TakenBack<"b1" | "c1" | "d1", EmptyList>>();

// On `..*.` logic never reaches d1. The last round proved the mine at c1, so that moves to d1, for one unit.
type Row = GridOf<4, 1>;
type Swapped = BackUp<Row, "a1", SwapState<Draft<"c1", Word>, ProveFromClick<Row, "c1", "a1">, "***">>;
expectTypeOf<Swapped["board"]["mines"]>().toEqualTypeOf<"d1">();
expectTypeOf<Swapped["logic"]["proved"]>().toEqualTypeOf<Row["cells"]>();
expectTypeOf<Swapped["budget"]>().toEqualTypeOf<"**">();

// The whole repair of that row is one step, which costs 10 units.
expectTypeOf<RepairBySwaps<Row, Draft<"c1", Word>, "a1", TallyOf<10>>>().toEqualTypeOf<"d1">();
expectTypeOf<RepairBySwaps<Row, Draft<"c1", Word>, "a1", TallyOf<9>>>().toEqualTypeOf<None>();

// No mine moves next to the click, so on a 2×2 board none can move at all.
expectTypeOf<RepairBySwaps<GridOf<2, 2>, Draft<"b2", Word>, "a1">>().toEqualTypeOf<None>();

// A board of over 5,000 cells is not tried.
expectTypeOf<RepairBySwaps<GridOf<100, 51>, Draft<never, Word>, "a1">>().toEqualTypeOf<None>();
