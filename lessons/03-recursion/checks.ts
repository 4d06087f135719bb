import type { Expect, Same } from "../check.js";
import type { Lists, Sweep, UpTo } from "../sweep.js";
import type { Calls } from "./calls.js";
import type { Flatten, FlipAll, Includes, Keep } from "./exercise.js";

type Rows = [...Lists<["F", 1], 4>, [...UpTo<10>, "F"]];

export type Checks = [
  // FlipAll
  Expect<Same<FlipAll<[]>, []>>,
  Expect<Same<FlipAll<["0"]>, ["1"]>>,
  Expect<Same<FlipAll<["0", "1", "1"]>, ["1", "0", "0"]>>,
  Expect<Same<Sweep<Calls, "FlipAll", [[...Lists<["0", "1"], 2>, ...Lists<["0", "1"], 5>, ...Lists<["0"], 12>]]>, "all agree">>,

  // Includes
  Expect<Same<Includes<["B"], "B">, true>>,
  Expect<Same<Includes<["_", "_", "B"], "B">, true>>,
  Expect<Same<Includes<["_", "_"], "B">, false>>,
  Expect<Same<Includes<[], "B">, false>>,
  Expect<Same<Includes<["#", 2], number>, true>>, // 2 fits number, and not the other way round
  Expect<Same<Sweep<Calls, "Includes", [Rows, ["F", 1, number]]>, "all agree">>,

  // Keep
  Expect<Same<Keep<["B", "_", "B"], "B">, ["B", "B"]>>,
  Expect<Same<Keep<["_", "_"], "B">, []>>,
  Expect<Same<Keep<[1, "#", 2, "F"], number>, [1, 2]>>, // keep the items, not the kind
  Expect<Same<Keep<[1, "#", 2, "F"], "#" | "F">, ["#", "F"]>>,
  Expect<Same<Sweep<Calls, "Keep", [Rows, ["F", 1, number]]>, "all agree">>,

  // Flatten
  Expect<Same<Flatten<[]>, []>>,
  Expect<Same<Flatten<[["B", "_"], ["_", "_"]]>, ["B", "_", "_", "_"]>>,
  Expect<Same<Flatten<[[1], [], [2, 3]]>, [1, 2, 3]>>,
  Expect<Same<Sweep<Calls, "Flatten", [[...Lists<[[], [4], ["F", 5, 6]], 3>, ...Lists<[[7, "#"]], 8>]]>, "all agree">>,
];
