import type { Bits, Expect, Same, Text } from "../check.js";
import type { LowBits, MixLeft, MixRight, Random, Roll } from "./exercise.js";

export type Checks = [
  // MixLeft
  Expect<Same<MixLeft<["0", "1"], 1>, ["1", "1"]>>,
  Expect<Same<Text<MixLeft<Bits<"0000000111010001">, 7>>, "1110100101010001">>,

  // MixRight
  Expect<Same<MixRight<["1", "0"], 1>, ["1", "1"]>>,
  Expect<Same<Text<MixRight<Bits<"1110100101010001">, 9>>, "1110100100100101">>,

  // Random
  Expect<Same<Text<Random<Bits<"0000000111010001">>>, "1110100100100101">>, // 465 gives 59685
  Expect<Same<Text<Random<Bits<"1110100100100101">>>, "0111101110011000">>, // 59685 gives 31640
  Expect<Same<Text<Random<Bits<"0111101110011000">>>, "1011011111000011">>, // 31640 gives 47043

  // LowBits
  Expect<Same<LowBits<Bits<"1101">, 2>, ["0", "1"]>>,
  Expect<Same<LowBits<Bits<"110">, 3>, ["1", "1", "0"]>>,
  Expect<Same<LowBits<Bits<"110">, 0>, []>>,

  // Roll
  Expect<Same<Roll<Bits<"1110100100100101">, 2>, 1>>, // 59685 mod 4
  Expect<Same<Roll<Bits<"1110100100100101">, 3>, 5>>, // 59685 mod 8
  Expect<Same<Roll<Bits<"1011011111000011">, 2>, 3>>, // 47043 mod 4
];
