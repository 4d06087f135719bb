import type { Bits, Expect, Same, Text } from "../check.js";
import type { Lists, Sweep, UpTo } from "../sweep.js";
import type { Calls } from "./calls.js";
import type { LeftOnce, RightOnce, ShiftLeft, ShiftRight, Xor } from "./exercise.js";

type Bytes = [Bits<"10110111">, Bits<"01101001">];

export type Checks = [
  // Xor
  Expect<Same<Xor<["1", "1"], ["1", "0"]>, ["0", "1"]>>,
  Expect<Same<Text<Xor<Bits<"1100">, Bits<"1010">>>, "0110">>,
  Expect<Same<Text<Xor<Bits<"10110">, Bits<"10110">>>, "00000">>,
  Expect<Same<Sweep<Calls, "Xor", [Lists<["0", "1"], 3>, Lists<["0", "1"], 3>]>, "all agree">>,
  Expect<Same<Sweep<Calls, "Xor", [Bytes, Bytes]>, "all agree">>,

  // LeftOnce
  Expect<Same<LeftOnce<["0", "1"]>, ["1", "0"]>>,
  Expect<Same<Text<LeftOnce<Bits<"1011">>>, "0110">>,
  Expect<Same<Sweep<Calls, "LeftOnce", [[...Lists<["0", "1"], 5>, ...Bytes]]>, "all agree">>,

  // RightOnce
  Expect<Same<RightOnce<["1", "0"]>, ["0", "1"]>>,
  Expect<Same<Text<RightOnce<Bits<"1011">>>, "0101">>,
  Expect<Same<Sweep<Calls, "RightOnce", [[...Lists<["0", "1"], 5>, ...Bytes]]>, "all agree">>,

  // ShiftLeft
  Expect<Same<ShiftLeft<["0", "1"], 0>, ["0", "1"]>>,
  Expect<Same<Text<ShiftLeft<Bits<"1011">, 2>>, "1100">>,
  Expect<Same<Text<ShiftLeft<Bits<"1011">, 5>>, "0000">>,
  Expect<Same<Text<ShiftLeft<Bits<"0000000111010001">, 7>>, "1110100010000000">>,
  Expect<Same<Sweep<Calls, "ShiftLeft", [Bytes, UpTo<9>]>, "all agree">>,

  // ShiftRight
  Expect<Same<ShiftRight<["1", "0"], 0>, ["1", "0"]>>,
  Expect<Same<Text<ShiftRight<Bits<"1011">, 2>>, "0010">>,
  Expect<Same<Text<ShiftRight<Bits<"1110100101010001">, 9>>, "0000000001110100">>,
  Expect<Same<Sweep<Calls, "ShiftRight", [Bytes, UpTo<9>]>, "all agree">>,
];
