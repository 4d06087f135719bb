import type { Expect, Same } from "../check.js";
import type { Lists, Sets, Sweep } from "../sweep.js";
import type { Calls } from "./calls.js";
import type { AtLeast, CountNames, Least, Minus, Totals } from "./exercise.js";

type Tallies = ["", "*", "****", "*****", "*********"];

export type Checks = [
  // AtLeast
  Expect<Same<AtLeast<"***", "**">, true>>,
  Expect<Same<AtLeast<"**", "**">, true>>,
  Expect<Same<AtLeast<"*", "**">, false>>,
  Expect<Same<Sweep<Calls, "AtLeast", [Tallies, Tallies]>, "all agree">>,

  // Minus
  Expect<Same<Minus<"*****", "**">, "***">>,
  Expect<Same<Minus<"**", "**">, "">>,
  Expect<Same<Minus<"*", "***">, "">>,
  Expect<Same<Sweep<Calls, "Minus", [Tallies, Tallies]>, "all agree">>,

  // Totals
  Expect<Same<Totals<[]>, "">>,
  Expect<Same<Totals<["*", "**"]>, "***">>,
  Expect<Same<Totals<["*" | "**", "" | "*"]>, "*" | "**" | "***">>, // 1 or 2, and 0 or 1, make 1, 2 or 3
  Expect<Same<Sweep<Calls, "Totals", [Lists<["**", "" | "*", "*" | "****"], 3>]>, "all agree">>,

  // Least
  Expect<Same<Least<"f" | "c" | "g", "a">, "c">>,
  Expect<Same<Least<"8" | "2", "3">, "8">>, // it does not look back
  Expect<Same<Least<never, "a">, never>>,
  Expect<Same<Sweep<Calls, "Least", [Sets<["b", "e", "h"]>, ["a", "c", "h"]]>, "all agree">>,

  // CountNames
  Expect<Same<CountNames<"f" | "c" | "h", "a">, "***">>,
  Expect<Same<CountNames<"1", "1">, "*">>,
  Expect<Same<CountNames<never, "1">, "">>,
  Expect<Same<Sweep<Calls, "CountNames", [Sets<["2", "3", "6", "8"]>, ["1", "4"]]>, "all agree">>,
];
