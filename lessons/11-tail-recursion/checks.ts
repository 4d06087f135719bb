import type { Expect, Same } from "../check.js";
import type { ArrayOf } from "../parts.js";
import type { CountLong, Reverse, Spin, SpinBursts } from "./exercise.js";

export type Checks = [
  // Reverse
  Expect<Same<Reverse<[]>, []>>,
  Expect<Same<Reverse<[1, 2, 3]>, [3, 2, 1]>>,
  Expect<Same<Reverse<[1, ...ArrayOf<120, 0>]>, [...ArrayOf<120, 0>, 1]>>, // too long for calls that wait

  // CountLong
  Expect<Same<CountLong<[], "#">, 0>>,
  Expect<Same<CountLong<[1, "#", "F", "#"], "#" | "F">, 3>>,
  Expect<Same<CountLong<[1, ...ArrayOf<120, "#">, 2], "#">, 120>>, // too long for calls that wait

  // Spin
  Expect<Same<Spin<[1, 2, 3], 0>, [1, 2, 3]>>,
  Expect<Same<Spin<[1, 2, 3], 1>, [2, 3, 1]>>,
  Expect<Same<Spin<[1, 2, 3], 200>, [3, 1, 2]>>,

  // SpinBursts
  Expect<Same<SpinBursts<[1, 2, 3], 0, 4>, [1, 2, 3]>>,
  Expect<Same<SpinBursts<[1, 2, 3], 2, 4>, [3, 1, 2]>>,
  Expect<Same<SpinBursts<[1, 2, 3, 4, 5, 6, 7], 25, 100>, [2, 3, 4, 5, 6, 7, 1]>>, // 2,500 steps: too many for one loop
];
