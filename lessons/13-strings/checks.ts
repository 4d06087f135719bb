import type { Expect, Same } from "../check.js";
import type { Lists, Sweep, Texts, UpTo } from "../sweep.js";
import type { Calls } from "./calls.js";
import type { AddWord, Characters, Join, ToNumber, Words } from "./exercise.js";

export type Checks = [
  // ToNumber
  Expect<Same<ToNumber<"7">, 7>>,
  Expect<Same<ToNumber<"42">, 42>>,
  Expect<Same<ToNumber<"a1">, undefined>>,
  Expect<Same<Sweep<Calls, "ToNumber", [Texts<[["", "1", "b"], UpTo<9>]>]>, "all agree">>,

  // Characters
  Expect<Same<Characters<"">, []>>,
  Expect<Same<Characters<"0110">, ["0", "1", "1", "0"]>>,
  Expect<Same<Sweep<Calls, "Characters", [Texts<[["#", "F2"], ["", "X"], UpTo<3>]>]>, "all agree">>,

  // Join
  Expect<Same<Join<[]>, "">>,
  Expect<Same<Join<[1]>, "1">>,
  Expect<Same<Join<[1, "#", "F"]>, "1 # F">>, // no space at either end
  Expect<Same<Sweep<Calls, "Join", [[...Lists<["#", 3], 4>, UpTo<8>]]>, "all agree">>,

  // AddWord
  Expect<Same<AddWord<["a1"], "b2">, ["a1", "b2"]>>,
  Expect<Same<AddWord<["a1"], "">, ["a1"]>>,
  Expect<Same<Sweep<Calls, "AddWord", [Lists<["c3", "!d4"], 2>, ["", "e5", "!"]]>, "all agree">>,

  // Words
  Expect<Same<Words<"a1">, ["a1"]>>,
  Expect<Same<Words<"a1 !b1 c3">, ["a1", "!b1", "c3"]>>,
  Expect<Same<Words<" a1   b2 ">, ["a1", "b2"]>>,
  Expect<Same<Words<"">, []>>,
  Expect<Same<Sweep<Calls, "Words", [Texts<[["", " "], ["c3", "!d4"], [" ", "  "], ["", "e5", "e5 f6 "]]>]>, "all agree">>,
];
