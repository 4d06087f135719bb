import { expectTypeOf } from "expect-type";
import type { Finding } from "../../../src/engine/solver/logic/deduce.js";
import type { Explain } from "../../../src/engine/solver/logic/explain.js";
import type { See } from "../support.js";

type Bare = See<["1#1#1#2#"], 3>;
type Flagged = See<["1F1#1#2#"], 3>;
type B1 = Finding<never, "b1", "a1", never>;
type D1 = Finding<"d1", never, "c1", never>;

// A mine that has a flag needs no explanation.
expectTypeOf<Explain<Flagged, "d1", D1, B1>>().toEqualTypeOf<"the 1 at c1 already touches the mine at b1">();
expectTypeOf<
  Explain<Bare, "d1", D1, B1>
>().toEqualTypeOf<"the 1 at c1 already touches the mine at b1 (b1: the 1 at a1 has only 1 hidden neighbor)">();

// Of two findings for one cell, it takes the first number in reading order.
expectTypeOf<
  Explain<Flagged, "d1", Finding<"d1", never, "e1", never> | D1, B1>
>().toEqualTypeOf<"the 1 at c1 already touches the mine at b1">();

// Of several findings for the mines, it names only the numbers.
type Two = See<["1#2#1", "112##"], 2>;
type Mines = Finding<never, "b1", "a1", never> | Finding<never, "d1", "e1", "c2">;
expectTypeOf<
  Explain<Two, "d2", Finding<"d2", never, "c1", never>, Mines>
>().toEqualTypeOf<"the 2 at c1 already touches the mines at b1 and d1 (the numbers at a1, e1 and c2 prove the mines used)">();
