import { expectTypeOf } from "expect-type";
import type { BestMove, NewGame } from "typesweeper";

type In<Rows extends string[], Mines extends number> = BestMove<NewGame<{ position: Rows; mines: Mines }>>;

// A 50/50 that cannot be avoided goes first, though the cells below are safer.
expectTypeOf<In<["11", "##", "##", "##", "##", "##", "##", "##"], 4>>().toEqualTypeOf<{
  cell: "a2";
  risk: 50;
  reason: "a2 is a 50/50 that cannot be avoided";
  wins: undefined;
  of: undefined;
}>();

// Where no cell tells anything, any of them wins one placement.
expectTypeOf<In<["##", "##"], 1>["reason"]>().toEqualTypeOf<"a1 has a risk of 25%, and wins 1 of 4">();

expectTypeOf<BestMove<any>["reason"] | BestMove<never>["reason"]>().toEqualTypeOf<"the game is invalid">();

// Two cells that no number tells apart go first even if both may be safe.
expectTypeOf<
  In<["1#", "##", "##", "##", "##", "##", "##", "##"], 4>["reason"]
>().toEqualTypeOf<"a2 has a risk of 33%, but if it is a mine, a 50/50 cannot be avoided">();
