import type { Expect, Same } from "../check.js";
import type { Sets, Sweep } from "../sweep.js";
import type { Calls } from "./calls.js";
import type { Common, IsEmpty, IsSubset, Pairs, Without } from "./exercise.js";

type Some = Sets<[5, "a1", [1, 2]]>;

export type Checks = [
  // Common
  Expect<Same<Common<1 | 2 | 3, 2 | 3 | 4>, 2 | 3>>,
  Expect<Same<Common<1 | 2, 3>, never>>,
  Expect<Same<Common<[0, 0] | [1, 0], [1, 0] | [2, 0]>, [1, 0]>>,
  Expect<Same<Sweep<Calls, "Common", [Some, Some]>, "all agree">>,

  // Without
  Expect<Same<Without<1 | 2 | 3, 2>, 1 | 3>>,
  Expect<Same<Without<1 | 2, 1 | 2 | 3>, never>>,
  Expect<Same<Without<[0, 0] | [1, 0], [0, 0]>, [1, 0]>>,
  Expect<Same<Sweep<Calls, "Without", [Some, Some]>, "all agree">>,

  // IsSubset
  Expect<Same<IsSubset<1 | 2, 1 | 2 | 3>, true>>,
  Expect<Same<IsSubset<1 | 4, 1 | 2 | 3>, false>>, // boolean means that each member was asked
  Expect<Same<IsSubset<never, 1>, true>>, // never means that nobody was asked
  Expect<Same<Sweep<Calls, "IsSubset", [Some, Some]>, "all agree">>,

  // IsEmpty
  Expect<Same<IsEmpty<never>, true>>, // never means that nobody was asked
  Expect<Same<IsEmpty<1>, false>>,
  Expect<Same<IsEmpty<1 | 2>, false>>,
  Expect<Same<Sweep<Calls, "IsEmpty", [Some]>, "all agree">>,

  // Pairs
  Expect<Same<Pairs<0, 5>, [0, 5]>>,
  Expect<Same<Pairs<0 | 1, 5>, [0, 5] | [1, 5]>>,
  Expect<Same<Pairs<0 | 1, 5 | 6>, [0, 5] | [0, 6] | [1, 5] | [1, 6]>>,
  Expect<Same<Pairs<0 | 1, never>, never>>,
  Expect<Same<Sweep<Calls, "Pairs", [Sets<[2, 3, 4]>, Sets<[7, 8]>]>, "all agree">>,
];
