import type { Expect, Same } from "../check.js";
import type { AddWord, Characters, Join, ToNumber, Words } from "./exercise.js";

export type Checks = [
  // ToNumber
  Expect<Same<ToNumber<"7">, 7>>,
  Expect<Same<ToNumber<"42">, 42>>,
  Expect<Same<ToNumber<"a1">, undefined>>,

  // Characters
  Expect<Same<Characters<"">, []>>,
  Expect<Same<Characters<"0110">, ["0", "1", "1", "0"]>>,

  // Join
  Expect<Same<Join<[]>, "">>,
  Expect<Same<Join<[1]>, "1">>,
  Expect<Same<Join<[1, "#", "F"]>, "1 # F">>, // no space at either end

  // AddWord
  Expect<Same<AddWord<["a1"], "b2">, ["a1", "b2"]>>,
  Expect<Same<AddWord<["a1"], "">, ["a1"]>>,

  // Words
  Expect<Same<Words<"a1">, ["a1"]>>,
  Expect<Same<Words<"a1 !b1 c3">, ["a1", "!b1", "c3"]>>,
  Expect<Same<Words<" a1   b2 ">, ["a1", "b2"]>>,
  Expect<Same<Words<"">, []>>,
];
