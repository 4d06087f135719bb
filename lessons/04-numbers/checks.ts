import type { Expect, Same } from "../check.js";
import type { Lists, Sweep, UpTo } from "../sweep.js";
import type { Calls } from "./calls.js";
import type { ArrayOf, Count, Next, PowerOfTwo, Previous, ToDecimal } from "./exercise.js";

export type Checks = [
  // ArrayOf
  Expect<Same<ArrayOf<0, "_">, []>>,
  Expect<Same<ArrayOf<3, "_">, ["_", "_", "_"]>>,
  Expect<Same<ArrayOf<2, ["#"]>, [["#"], ["#"]]>>,
  Expect<Same<Sweep<Calls, "ArrayOf", [UpTo<12>, ["B", 7]]>, "all agree">>,

  // Count
  Expect<Same<Count<["B", "_", "B"], "B">, 2>>,
  Expect<Same<Count<["_"], "B">, 0>>,
  Expect<Same<Count<[1, "#", "F", "#"], "#" | "F">, 3>>,
  Expect<Same<Sweep<Calls, "Count", [[...Lists<["F", 1], 4>, [...UpTo<10>, "F"]], ["F", number]]>, "all agree">>,

  // Next
  Expect<Same<Next<0>, 1>>,
  Expect<Same<Next<41>, 42>>,
  Expect<Same<Sweep<Calls, "Next", [UpTo<20>]>, "all agree">>,

  // Previous
  Expect<Same<Previous<8>, 7>>,
  Expect<Same<Previous<1>, 0>>,
  Expect<Same<Previous<0>, -1>>,
  Expect<Same<Sweep<Calls, "Previous", [UpTo<20>]>, "all agree">>,

  // PowerOfTwo
  Expect<Same<PowerOfTwo<0>, 1>>,
  Expect<Same<PowerOfTwo<3>, 8>>,
  Expect<Same<PowerOfTwo<10>, 1024>>,
  Expect<Same<Sweep<Calls, "PowerOfTwo", [UpTo<9>]>, "all agree">>,

  // ToDecimal
  Expect<Same<ToDecimal<[]>, 0>>,
  Expect<Same<ToDecimal<["1"]>, 1>>,
  Expect<Same<ToDecimal<["1", "1", "0"]>, 6>>,
  Expect<Same<ToDecimal<["0", "0", "1", "1"]>, 3>>,
  Expect<Same<ToDecimal<["1", "1", "1", "0", "1", "0", "0", "0", "1"]>, 465>>,
  Expect<Same<Sweep<Calls, "ToDecimal", [Lists<["0", "1"], 5>]>, "all agree">>,
];
