import { expectTypeOf } from "expect-type";
import type { At, Cells } from "typesweeper";
import type { On } from "../../support.js";

// The end of a game shows its mines, as in `Rows`.
type Lost = On<["*..*.*"], "b1 !c1 !f1 +b1">;
expectTypeOf<
  [Cells<Lost, "X">, Cells<Lost, "W">, Cells<Lost, "*">, Cells<Lost, "#">, Cells<Lost, "F">]
>().toEqualTypeOf<["a1", "c1", "d1", "e1", "f1"]>();
expectTypeOf<[At<On<["*."], "b1">, "a1">, Cells<On<["*."], "b1">, "#">]>().toEqualTypeOf<["F", never]>();
