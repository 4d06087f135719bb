import { expectTypeOf } from "expect-type";
import type { GridOf } from "../../src/engine/board/grid.js";
import type { None } from "../../src/engine/core/input.js";
import type { Repair } from "../../src/engine/generate/no-guess.js";

type Word = "00000001";

// A board that needs no guess stays as it is, even one with no mines.
expectTypeOf<Repair<GridOf<3, 3>, "c3", "a1", Word>>().toEqualTypeOf<"c3">();
expectTypeOf<Repair<GridOf<3, 3>, never, "a1", Word>>().toBeNever();

// On `..*.` the mine walls d1 in, so it moves there.
expectTypeOf<Repair<GridOf<4, 1>, "c1", "a1", Word>>().toEqualTypeOf<"d1">();

// Wherever the mine of a 2×2 board is, the click shows a 1 and no more.
expectTypeOf<Repair<GridOf<2, 2>, "b2", "a1", Word>>().toEqualTypeOf<None>();
