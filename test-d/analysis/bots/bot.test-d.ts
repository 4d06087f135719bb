import { expectTypeOf } from "expect-type";
import type { Bot, Cells, View } from "typesweeper";
import type { On } from "../../support.js";

interface Greedy extends Bot {
  reveal: Cells<this["view"], "#">;
}

expectTypeOf<(Greedy & { given: View<On<["*..*"], "b1 !a1">> })["reveal"]>().toEqualTypeOf<"c1" | "d1">();
expectTypeOf<Greedy["reveal"]>().toEqualTypeOf<"bad game: a bot has a view only while Autoplay runs it">();
