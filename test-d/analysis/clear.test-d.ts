import { expectTypeOf } from "expect-type";
import type { Clear, PlayOut, StartRun } from "../../src/engine/analysis/clear.js";
import type { FieldOf } from "../../src/engine/board/field.js";
import type { GridOf } from "../../src/engine/board/grid.js";
import type { SightOn } from "../../src/engine/solver/sight.js";

/** A row of five cells with one mine, played from e1. */
type Row<Mine extends string> = FieldOf<GridOf<5, 1>, Mine>;
type Cleared<Mine extends string, Budget extends number> = Clear<
  Row<Mine>,
  StartRun<SightOn<Row<Mine>, "e1", never, 1>, Budget>
>;

// The zeros lead to b1, and that is the last safe cell.
expectTypeOf<Cleared<"a1", 100>["stopped"]>().toEqualTypeOf<"ended">();
expectTypeOf<Cleared<"a1", 100>["known"]["safe"]>().toEqualTypeOf<"b1" | "c1" | "d1" | "e1">();

// With the mine on c1, only the total shows that a1 and b1 are safe. That takes a search, which takes a budget.
expectTypeOf<Cleared<"c1", 100>["stopped"]>().toEqualTypeOf<"ended">();
expectTypeOf<Cleared<"c1", 1>["stopped"]>().toEqualTypeOf<"gave up">();

// Logic is stuck at a 50/50. Playing it out guesses a1, and hits the mine.
type Even = FieldOf<GridOf<3, 1>, "a1">;
type Start = StartRun<SightOn<Even, "b1", never, 1>, 100>;
expectTypeOf<Clear<Even, Start>["stopped"]>().toEqualTypeOf<"stuck">();
expectTypeOf<PlayOut<Even, Start>["lastGuess"]>().toEqualTypeOf<"a1">();
expectTypeOf<PlayOut<Even, Start>["stopped"]>().toEqualTypeOf<"ended">();
