import { expectTypeOf } from "expect-type";
import type { At, Cells, CountCells, FirstCell, Neighbors, NewGame } from "typesweeper";
import type { Corners, On } from "../../support.js";

type Begun = On<Corners, "c1">;
type OffBoard = "bad cell: d1 is off the board: columns are a to c, rows 1 to 3";

expectTypeOf<[At<Begun, "B02">, At<Begun, [1, 1]>, At<Begun, undefined>]>().toEqualTypeOf<["2", "2", never]>();

// One bad cell spoils a set, and its complaint passes through every question.
expectTypeOf<At<Begun, "a1" | "d1">>().toEqualTypeOf<OffBoard>();
expectTypeOf<CountCells<FirstCell<Neighbors<Begun, Neighbors<Begun, "d1">>>>>().toEqualTypeOf<OffBoard>();
expectTypeOf<Cells<Begun, At<Begun, "d1">>>().toEqualTypeOf<OffBoard>();

expectTypeOf<At<Begun, any>>().toEqualTypeOf<"bad cell: a cell must be a literal, not any">();
expectTypeOf<CountCells<string>>().toEqualTypeOf<"bad cell: a cell must be a literal, not string">();
expectTypeOf<At<Begun, "1a">>().toEqualTypeOf<"bad cell: a cell must be a name such as 'e5', or [x, y], not '1a'">();
expectTypeOf<
  Neighbors<Begun, "a1", ".">
>().toEqualTypeOf<"bad symbol: a symbol must be one or more of '#', 'F', 'X', '*', 'W' and '0' to '8'">();
expectTypeOf<Cells<NewGame<any>>>().toEqualTypeOf<"bad game: setup must be a literal, not any">();
