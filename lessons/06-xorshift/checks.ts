import type { Bits, Expect, Same, Text } from "../check.js";
import type { Sweep, UpTo } from "../sweep.js";
import type { Calls } from "./calls.js";
import type { LowBits, MixLeft, MixRight, Random, Roll } from "./exercise.js";

type States = [Bits<"1010110011100001">, Bits<"0101011001101110">, Bits<"1100001010010111">, Bits<"0011000100111010">];

export type Checks = [
  // MixLeft
  Expect<Same<MixLeft<["0", "1"], 1>, ["1", "1"]>>,
  Expect<Same<Text<MixLeft<Bits<"0000000111010001">, 7>>, "1110100101010001">>,
  Expect<Same<Sweep<Calls, "MixLeft", [States, [1, 2, 3, 5]]>, "all agree">>,

  // MixRight
  Expect<Same<MixRight<["1", "0"], 1>, ["1", "1"]>>,
  Expect<Same<Text<MixRight<Bits<"1110100101010001">, 9>>, "1110100100100101">>,
  Expect<Same<Sweep<Calls, "MixRight", [States, [1, 2, 3, 5]]>, "all agree">>,

  // Random
  Expect<Same<Text<Random<Bits<"0000000111010001">>>, "1110100100100101">>, // 465 gives 59685
  Expect<Same<Text<Random<Bits<"1110100100100101">>>, "0111101110011000">>, // 59685 gives 31640
  Expect<Same<Text<Random<Bits<"0111101110011000">>>, "1011011111000011">>, // 31640 gives 47043
  Expect<Same<Sweep<Calls, "Random", [States]>, "all agree">>,

  // LowBits
  Expect<Same<LowBits<Bits<"1101">, 2>, ["0", "1"]>>,
  Expect<Same<LowBits<Bits<"110">, 3>, ["1", "1", "0"]>>,
  Expect<Same<Text<LowBits<Bits<"1011001">, 5>>, "11001">>, // any width, so it takes a loop
  Expect<Same<LowBits<Bits<"110">, 0>, []>>,
  Expect<Same<Sweep<Calls, "LowBits", [States, UpTo<8>]>, "all agree">>,

  // Roll
  Expect<Same<Roll<Bits<"1110100100100101">, 2>, 1>>, // 59685 mod 4
  Expect<Same<Roll<Bits<"1110100100100101">, 3>, 5>>, // 59685 mod 8
  Expect<Same<Roll<Bits<"1011011111000011">, 2>, 3>>, // 47043 mod 4
  Expect<Same<Sweep<Calls, "Roll", [States, [1, 2, 3, 4]]>, "all agree">>,
];
