import { expectTypeOf } from "expect-type";
import type { NewGame, Problem } from "typesweeper";

// `NewGame` asks `Contradiction` about every position that has no layout.
type Why<Rows extends string[], Total extends number> = Problem<NewGame<{ position: Rows; mines: Total }>>;

expectTypeOf<Why<["#1#1#"], 2>>().toEqualTypeOf<undefined>();

// A number that cannot be met alone, and one that cannot be met together with the others.
expectTypeOf<Why<["1#3"], 1>>().toEqualTypeOf<"position shows 3 at c1, but that cell has fewer hidden neighbors">();
expectTypeOf<
  Why<["1#0"], 1>
>().toEqualTypeOf<"position shows 0 at c1, but no placement of mines fits both that and the other numbers">();

// A total that is too small or too large.
expectTypeOf<Why<["#1##1#"], 1>>().toEqualTypeOf<"mines cannot be 1 in this position: its numbers need at least 2">();
expectTypeOf<Why<["#1##"], 3>>().toEqualTypeOf<"mines cannot be 3 in this position: it has room for at most 2">();
