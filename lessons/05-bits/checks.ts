import type { Bits, Expect, Same, Text } from "../check.js";
import type { LeftOnce, RightOnce, ShiftLeft, ShiftRight, Xor } from "./exercise.js";

export type Checks = [
  // Xor
  Expect<Same<Xor<["1", "1"], ["1", "0"]>, ["0", "1"]>>,
  Expect<Same<Text<Xor<Bits<"1100">, Bits<"1010">>>, "0110">>,
  Expect<Same<Text<Xor<Bits<"10110">, Bits<"10110">>>, "00000">>,

  // LeftOnce
  Expect<Same<LeftOnce<["0", "1"]>, ["1", "0"]>>,
  Expect<Same<Text<LeftOnce<Bits<"1011">>>, "0110">>,

  // RightOnce
  Expect<Same<RightOnce<["1", "0"]>, ["0", "1"]>>,
  Expect<Same<Text<RightOnce<Bits<"1011">>>, "0101">>,

  // ShiftLeft
  Expect<Same<ShiftLeft<["0", "1"], 0>, ["0", "1"]>>,
  Expect<Same<Text<ShiftLeft<Bits<"1011">, 2>>, "1100">>,
  Expect<Same<Text<ShiftLeft<Bits<"1011">, 5>>, "0000">>,
  Expect<Same<Text<ShiftLeft<Bits<"0000000111010001">, 7>>, "1110100010000000">>,

  // ShiftRight
  Expect<Same<ShiftRight<["1", "0"], 0>, ["1", "0"]>>,
  Expect<Same<Text<ShiftRight<Bits<"1011">, 2>>, "0010">>,
  Expect<Same<Text<ShiftRight<Bits<"1110100101010001">, 9>>, "0000000001110100">>,
];
