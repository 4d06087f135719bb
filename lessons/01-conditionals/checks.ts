import type { Expect, Same } from "../check.js";
import type { Sweep, UpTo } from "../sweep.js";
import type { Calls } from "./calls.js";
import type { ColumnIndex, Flip, IsMine, ToggleFlag, XorBit } from "./exercise.js";

type Marks = ["#", "F", "X", "_", "B", ...UpTo<8>];

export type Checks = [
  // IsMine
  Expect<Same<IsMine<"B">, true>>,
  Expect<Same<IsMine<"_">, false>>,
  Expect<Same<IsMine<3>, false>>,
  Expect<Same<Sweep<Calls, "IsMine", [Marks]>, "all agree">>,

  // Flip
  Expect<Same<Flip<"0">, "1">>,
  Expect<Same<Flip<"1">, "0">>,

  // ToggleFlag
  Expect<Same<ToggleFlag<"#">, "F">>,
  Expect<Same<ToggleFlag<"F">, "#">>,
  Expect<Same<ToggleFlag<2>, 2>>, // an open cell takes no flag
  Expect<Same<ToggleFlag<"X">, "X">>,
  Expect<Same<Sweep<Calls, "ToggleFlag", [Marks]>, "all agree">>,

  // XorBit
  Expect<Same<XorBit<"0", "0">, "0">>,
  Expect<Same<XorBit<"0", "1">, "1">>,
  Expect<Same<XorBit<"1", "0">, "1">>,
  Expect<Same<XorBit<"1", "1">, "0">>,

  // ColumnIndex
  Expect<Same<ColumnIndex<"a">, 0>>,
  Expect<Same<ColumnIndex<"e">, 4>>,
  Expect<Same<ColumnIndex<"h">, 7>>,
  Expect<Same<ColumnIndex<"c">, 2>>, // look it up in the table: do not list the letters
  Expect<Same<ColumnIndex<"z">, undefined>>,
  Expect<Same<Sweep<Calls, "ColumnIndex", [["a", "b", "c", "d", "e", "f", "g", "h", "i", "q", "aa"]]>, "all agree">>,
];
