import type { Expect, Same } from "../check.js";
import type { Flatten, FlipAll, Includes, Keep } from "./exercise.js";

export type Checks = [
  // FlipAll
  Expect<Same<FlipAll<[]>, []>>,
  Expect<Same<FlipAll<["0"]>, ["1"]>>,
  Expect<Same<FlipAll<["0", "1", "1"]>, ["1", "0", "0"]>>,

  // Includes
  Expect<Same<Includes<["B"], "B">, true>>,
  Expect<Same<Includes<["_", "_", "B"], "B">, true>>,
  Expect<Same<Includes<["_", "_"], "B">, false>>,
  Expect<Same<Includes<[], "B">, false>>,
  Expect<Same<Includes<["#", 2], number>, true>>, // 2 fits number, and not the other way round

  // Keep
  Expect<Same<Keep<["B", "_", "B"], "B">, ["B", "B"]>>,
  Expect<Same<Keep<["_", "_"], "B">, []>>,
  Expect<Same<Keep<[1, "#", 2, "F"], number>, [1, 2]>>, // keep the items, not the kind
  Expect<Same<Keep<[1, "#", 2, "F"], "#" | "F">, ["#", "F"]>>,

  // Flatten
  Expect<Same<Flatten<[]>, []>>,
  Expect<Same<Flatten<[["B", "_"], ["_", "_"]]>, ["B", "_", "_", "_"]>>,
  Expect<Same<Flatten<[[1], [], [2, 3]]>, [1, 2, 3]>>,
];
