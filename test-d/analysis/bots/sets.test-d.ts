import { expectTypeOf } from "expect-type";
import type { Cells, CountCells, FirstCell, NewGame } from "typesweeper";

expectTypeOf<[CountCells<never>, CountCells<"a1" | "A1" | "cv100" | "b1">]>().toEqualTypeOf<[0, 3]>();
expectTypeOf<CountCells<Cells<NewGame<{ level: "expert" }>>>>().toEqualTypeOf<480>();

// Reading order is not that of the alphabet.
expectTypeOf<FirstCell<"a10" | "aa9" | "z9">>().toEqualTypeOf<"z9">();
expectTypeOf<FirstCell<never>>().toEqualTypeOf<never>();
