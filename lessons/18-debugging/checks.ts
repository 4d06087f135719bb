import type { Expect, Same } from "../check.js";
import type { Lists, Sets, Sweep, Texts, UpTo } from "../sweep.js";
import type { Calls } from "./calls.js";
import type { Describe, FirstMove, Flagged, IsAny, IsEven } from "./exercise.js";

export type Checks = [
  // Flagged
  Expect<Same<Flagged<"!b3">, [1, 2]>>,
  Expect<Same<Flagged<"!a1">, [0, 0]>>,
  Expect<Same<Flagged<"b3">, never>>,
  Expect<Same<Sweep<Calls, "Flagged", [Texts<[["!", ""], ["c", "h", "z"], [2, 5, 8]]>]>, "all agree">>,

  // Describe
  Expect<Same<Describe<"a1" | "b2">, "some">>,
  Expect<Same<Describe<never>, "none">>,
  Expect<Same<Sweep<Calls, "Describe", [Sets<["c3", "d4", "e5"]>]>, "all agree">>,

  // IsAny
  Expect<Same<IsAny<any>, true>>,
  Expect<Same<IsAny<unknown>, false>>,
  Expect<Same<IsAny<never>, false>>,
  Expect<Same<IsAny<"B">, false>>,
  Expect<Same<Sweep<Calls, "IsAny", [[string, 0, 1, [], [any], object, undefined]]>, "all agree">>,

  // FirstMove
  Expect<Same<FirstMove<["a1", "!b1"]>, "a1">>,
  Expect<Same<FirstMove<["c3"]>, "c3">>,
  Expect<Same<Sweep<Calls, "FirstMove", [Lists<["d4", "!e5", "f6"], 2>]>, "all agree">>,

  // IsEven
  Expect<Same<IsEven<[]>, true>>,
  Expect<Same<IsEven<[0, 0, 0, 0]>, true>>,
  Expect<Same<IsEven<[0, 0, 0]>, false>>,
  Expect<Same<Sweep<Calls, "IsEven", [[[1], [1, 2], UpTo<4>, UpTo<5>, UpTo<8>, UpTo<11>]]>, "all agree">>,
];

/* eslint @typescript-eslint/no-explicit-any: off */
