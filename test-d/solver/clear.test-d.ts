import { expectTypeOf } from "expect-type";
import type { FieldOf } from "../../src/engine/board/field.js";
import type { GridOf } from "../../src/engine/board/grid.js";
import type { Clear, PlayOut, Start } from "../../src/engine/solver/clear.js";
import type { Sight } from "../../src/engine/solver/logic/clues.js";

/** A row of five cells with one mine, of which e1 is open. */
type Row<Mine extends string> = Sight<FieldOf<GridOf<5, 1>, Mine>, "e1", never, 1>;

// The zeros lead to b1, and that is the last safe cell.
type Cleared = Clear<Row<"a1">, Start<Row<"a1">, 100>>;
expectTypeOf<[Cleared["stopped"], Cleared["known"]["open"]]>().toEqualTypeOf<["ended", "b1" | "c1" | "d1" | "e1"]>();

// With the mine on c1, only the total shows that a1 and b1 are safe. That takes a search, which takes a budget.
expectTypeOf<Clear<Row<"c1">, Start<Row<"c1">, 100>>["stopped"]>().toEqualTypeOf<"ended">();
expectTypeOf<Clear<Row<"c1">, Start<Row<"c1">, 1>>["stopped"]>().toEqualTypeOf<"gave up">();

// Logic is stuck at a 50/50. Playing it out guesses a1, and hits the mine.
type Even = Sight<FieldOf<GridOf<3, 1>, "a1">, "b1", never, 1>;
expectTypeOf<Clear<Even, Start<Even, 100>>["stopped"]>().toEqualTypeOf<"stuck">();
expectTypeOf<PlayOut<Even, Start<Even, 100>>["lastGuess"]>().toEqualTypeOf<"a1">();
expectTypeOf<PlayOut<Even, Start<Even, 100>>["stopped"]>().toEqualTypeOf<"ended">();
