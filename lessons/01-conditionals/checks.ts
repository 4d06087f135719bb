import type { Expect, Same } from "../check.js";
import type { ColumnIndex, Flip, IsMine, ToggleFlag, XorBit } from "./exercise.js";

export type Checks = [
  // IsMine
  Expect<Same<IsMine<"B">, true>>,
  Expect<Same<IsMine<"_">, false>>,
  Expect<Same<IsMine<3>, false>>,

  // Flip
  Expect<Same<Flip<"0">, "1">>,
  Expect<Same<Flip<"1">, "0">>,

  // ToggleFlag
  Expect<Same<ToggleFlag<"#">, "F">>,
  Expect<Same<ToggleFlag<"F">, "#">>,
  Expect<Same<ToggleFlag<2>, 2>>, // an open cell takes no flag
  Expect<Same<ToggleFlag<"X">, "X">>,

  // XorBit
  Expect<Same<XorBit<"0", "0">, "0">>,
  Expect<Same<XorBit<"0", "1">, "1">>,
  Expect<Same<XorBit<"1", "0">, "1">>,
  Expect<Same<XorBit<"1", "1">, "0">>,

  // ColumnIndex
  Expect<Same<ColumnIndex<"a">, 0>>,
  Expect<Same<ColumnIndex<"e">, 4>>,
  Expect<Same<ColumnIndex<"h">, 7>>,
  Expect<Same<ColumnIndex<"z">, undefined>>,
];
