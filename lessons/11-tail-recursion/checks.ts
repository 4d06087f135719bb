import type { Expect, Same } from "../check.js";
import type { ArrayOf } from "../parts.js";
import type { Lists, Sweep, UpTo } from "../sweep.js";
import type { Calls } from "./calls.js";
import type { CountLong, Reverse, Spin, SpinBursts } from "./exercise.js";

/** A long list in short. */
type Ends<List> = List extends [infer A, infer B, ...infer Middle, infer Y, infer Z] ? [A, B, "and", Middle["length"], "more, then", Y, Z] : List;

export type Checks = [
  // Reverse
  Expect<Same<Reverse<[]>, []>>,
  Expect<Same<Reverse<[1, 2, 3]>, [3, 2, 1]>>,
  Expect<Same<Ends<Reverse<[1, 2, ...ArrayOf<120, 0>, 3, 4]>>, [4, 3, "and", 120, "more, then", 2, 1]>>, // too long for calls that wait
  Expect<Same<Sweep<Calls, "Reverse", [Lists<["F", 1], 4>]>, "all agree">>,

  // CountLong
  Expect<Same<CountLong<[], "#">, 0>>,
  Expect<Same<CountLong<[1, "#", "F", "#"], "#" | "F">, 3>>,
  Expect<Same<CountLong<[1, ...ArrayOf<120, "#">, 2], "#">, 120>>, // too long for calls that wait
  Expect<Same<Sweep<Calls, "CountLong", [Lists<["F", 1], 4>, ["F", number]]>, "all agree">>,

  // Spin
  Expect<Same<Spin<[1, 2, 3], 0>, [1, 2, 3]>>,
  Expect<Same<Spin<[1, 2, 3], 1>, [2, 3, 1]>>,
  Expect<Same<Spin<[1, 2, 3], 200>, [3, 1, 2]>>,
  Expect<Same<Sweep<Calls, "Spin", [[["a", "b", "c", "d", "e"]], UpTo<12>]>, "all agree">>,

  // SpinBursts
  Expect<Same<SpinBursts<[1, 2, 3], 0, 4>, [1, 2, 3]>>,
  Expect<Same<SpinBursts<[1, 2, 3], 2, 4>, [3, 1, 2]>>,
  Expect<Same<SpinBursts<[1, 2, 3, 4, 5, 6, 7], 25, 100>, [2, 3, 4, 5, 6, 7, 1]>>, // 2,500 steps: too many for one loop
  Expect<Same<Sweep<Calls, "SpinBursts", [[["a", "b", "c", "d", "e"]], UpTo<3>, UpTo<3>]>, "all agree">>,
];
