import { expectTypeOf } from "expect-type";
import type { Bot, Champion, Guess } from "typesweeper";
import type { IsChampion } from "../../../src/engine/analysis/bots/champion.js";

interface Guesser extends Bot {
  solve: true;
  reveal: Guess<this["view"]>["cell"];
}
interface Heir extends Champion {
  flag: "a1";
}

expectTypeOf<IsChampion<Champion>>().toEqualTypeOf<true>();
expectTypeOf<
  IsChampion<Guesser> | IsChampion<Heir> | IsChampion<Champion & { flag: "a1" }> | IsChampion<Bot>
>().toEqualTypeOf<false>();
