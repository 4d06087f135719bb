import type { Expect, Same } from "../check.js";
import type { Describe, FirstMove, Flagged, IsAny, IsEven } from "./exercise.js";

export type Checks = [
  // Flagged
  Expect<Same<Flagged<"!b3">, [1, 2]>>,
  Expect<Same<Flagged<"!a1">, [0, 0]>>,
  Expect<Same<Flagged<"b3">, never>>,

  // Describe
  Expect<Same<Describe<"a1" | "b2">, "some">>,
  Expect<Same<Describe<never>, "none">>,

  // IsAny
  Expect<Same<IsAny<any>, true>>,
  Expect<Same<IsAny<unknown>, false>>,
  Expect<Same<IsAny<never>, false>>,
  Expect<Same<IsAny<"B">, false>>,

  // FirstMove
  Expect<Same<FirstMove<["a1", "!b1"]>, "a1">>,
  Expect<Same<FirstMove<["c3"]>, "c3">>,

  // IsEven
  Expect<Same<IsEven<[]>, true>>,
  Expect<Same<IsEven<[0, 0, 0, 0]>, true>>,
  Expect<Same<IsEven<[0, 0, 0]>, false>>,
];
