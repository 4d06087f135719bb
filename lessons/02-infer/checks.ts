import type { Expect, Same } from "../check.js";
import type { CellsOf, Lists, Sweep, UpTo } from "../sweep.js";
import type { Calls } from "./calls.js";
import type { DropLast, First, FlipFirst, Swap, ToCell } from "./exercise.js";

type Rows = [...Lists<["#", 2], 2>, ...Lists<["B", 1], 4>, UpTo<6>, UpTo<11>];

export type Checks = [
  // First
  Expect<Same<First<["B", "_", "_"]>, "B">>,
  Expect<Same<First<[7]>, 7>>,
  Expect<Same<First<[]>, undefined>>,
  Expect<Same<Sweep<Calls, "First", [Rows]>, "all agree">>,

  // DropLast
  Expect<Same<DropLast<[1, 2, 3]>, [1, 2]>>,
  Expect<Same<DropLast<[1]>, []>>,
  Expect<Same<DropLast<[]>, []>>,
  Expect<Same<Sweep<Calls, "DropLast", [Rows]>, "all agree">>,

  // Swap
  Expect<Same<Swap<[3, 1]>, [1, 3]>>,
  Expect<Same<Swap<[0, 2]>, [2, 0]>>,
  Expect<Same<Sweep<Calls, "Swap", [CellsOf<3>]>, "all agree">>,

  // FlipFirst
  Expect<Same<FlipFirst<["0", "0", "1"]>, ["1", "0", "1"]>>,
  Expect<Same<FlipFirst<["1"]>, ["0"]>>,
  Expect<Same<FlipFirst<[]>, []>>,
  Expect<Same<Sweep<Calls, "FlipFirst", [[...Lists<["0", "1"], 4>, ...Lists<["1"], 9>]]>, "all agree">>,

  // ToCell
  Expect<Same<ToCell<"c", 0>, [2, 0]>>,
  Expect<Same<ToCell<"a", 5>, [0, 5]>>,
  Expect<Same<ToCell<"z", 5>, "no such column">>,
  Expect<Same<Sweep<Calls, "ToCell", [["a", "b", "d", "e", "f", "g", "h", "q"], [0, 1, 3, 7]]>, "all agree">>,
];
