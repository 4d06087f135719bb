import type { Expect, Same } from "../check.js";
import type { DropLast, First, FlipFirst, Swap, ToCell } from "./exercise.js";

export type Checks = [
  // First
  Expect<Same<First<["B", "_", "_"]>, "B">>,
  Expect<Same<First<[7]>, 7>>,
  Expect<Same<First<[]>, undefined>>,

  // DropLast
  Expect<Same<DropLast<[1, 2, 3]>, [1, 2]>>,
  Expect<Same<DropLast<[1]>, []>>,
  Expect<Same<DropLast<[]>, []>>,

  // Swap
  Expect<Same<Swap<[3, 1]>, [1, 3]>>,
  Expect<Same<Swap<[0, 2]>, [2, 0]>>,

  // FlipFirst
  Expect<Same<FlipFirst<["0", "0", "1"]>, ["1", "0", "1"]>>,
  Expect<Same<FlipFirst<["1"]>, ["0"]>>,
  Expect<Same<FlipFirst<[]>, []>>,

  // ToCell
  Expect<Same<ToCell<"c", 0>, [2, 0]>>,
  Expect<Same<ToCell<"a", 5>, [0, 5]>>,
  Expect<Same<ToCell<"z", 5>, "no such column">>,
];
