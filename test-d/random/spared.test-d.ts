import { expectTypeOf } from "expect-type";
import type { AroundClick, Spared, SparedBy } from "../../src/engine/random/spared.js";

// Pairs off the board do not count, and nor does one that is named twice.
expectTypeOf<AroundClick<9, 9, [0, 4], "square">["size"]>().toEqualTypeOf<"******">();
type Two = AroundClick<9, 9, [0, 0], ["2,1", "0,0", "2,1"]>;
expectTypeOf<Two>().toEqualTypeOf<Spared<"0,0" | "2,1", "**">>();

// Five cells have room for three mines beside that opening, and not for four.
expectTypeOf<SparedBy<"opening", "*****", "***", [0, 0], Two>["pairs"]>().toEqualTypeOf<"0,0" | "2,1">();
expectTypeOf<SparedBy<"opening", "*****", "****", [0, 0], Two>["pairs"]>().toEqualTypeOf<"0,0">();
expectTypeOf<SparedBy<"safe", "*****", "*", [0, 0], Two>["pairs"]>().toEqualTypeOf<"0,0">();
