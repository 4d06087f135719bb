import type { Expect, Same } from "../check.js";
import type { Everywhere } from "../named.js";
import type { Sets, Sweep } from "../sweep.js";
import type { Calls } from "./calls.js";
import type { NumbersOf } from "./counting.js";
import type { Clue, CluesAt, Deduce, Knowledge, MinesBy, SafeBy } from "./exercise.js";

//   a b c
// 1 0 1 #
// 2 1 2 B
// 3 # B #
type Numbers = NumbersOf<"c2" | "b3">;
type Corner = "a1" | "b1" | "a2" | "b2";

/** What is known, in short: the mines that are proved, and the cells that are neither those nor open. */
type InShort<Known> = Known extends Knowledge<infer Open, infer Mines> ? { mines: Mines; unknown: Exclude<Everywhere, Open | Mines> } : Known;
type Clues = Sets<[Clue<"e5", "">, Clue<"d4" | "e4" | "f4", "***">, Clue<"g7" | "g8" | "h7", "**">, Clue<"a1" | "a2" | "a3" | "b1" | "b3", "*****">]>;

export type Checks = [
  // CluesAt
  Expect<Same<CluesAt<Numbers, Knowledge<Corner, never>, "b1">, Clue<"c1" | "c2", "*">>>,
  Expect<Same<CluesAt<Numbers, Knowledge<Corner, "c2">, "b2">, Clue<"c1" | "c3" | "b3" | "a3", "*">>>, // a proved mine is not unknown, and is not needed
  Expect<Same<CluesAt<Numbers, Knowledge<Corner, never>, "a1">, never>>, // it has no unknown neighbor
  Expect<Same<CluesAt<Numbers, Knowledge<Corner, never>, "c1">, never>>, // it is not open, so its number is a secret
  Expect<Same<CluesAt<Numbers, Knowledge<Corner, never>, "b1" | "a2">, Clue<"c1" | "c2", "*"> | Clue<"a3" | "b3", "*">>>,
  Expect<Same<Sweep<Calls, "CluesAt", [[Numbers], [Knowledge<Corner | "c1", never>, Knowledge<Corner | "c3", "b3">], ["a2", "b2", "c1" | "c3", Corner]]>, "all agree">>,
  Expect<Same<Sweep<Calls, "CluesAt", [[NumbersOf<"e4" | "f4" | "f5" | "f6" | "d6">], [Knowledge<"e5" | "d5", never>, Knowledge<"e5" | "d5", "f4" | "f5" | "d6">], ["e5", "d5" | "e5"]]>, "all agree">>,

  // SafeBy
  Expect<Same<SafeBy<Clue<"c1" | "c2", "">>, "c1" | "c2">>,
  Expect<Same<SafeBy<Clue<"c1" | "c2", "*">>, never>>,
  Expect<Same<SafeBy<Clue<"c1", ""> | Clue<"a3" | "b3", "*"> | Clue<"h8", "">>, "c1" | "h8">>, // each clue counts by itself
  Expect<Same<Sweep<Calls, "SafeBy", [Clues]>, "all agree">>,

  // MinesBy
  Expect<Same<MinesBy<Clue<"c1" | "c2", "**">>, "c1" | "c2">>,
  Expect<Same<MinesBy<Clue<"c1" | "c2", "*">>, never>>,
  Expect<Same<MinesBy<Clue<"c1", "*"> | Clue<"a3" | "b3", "*"> | Clue<"h8", "">>, "c1">>, // each clue counts by itself
  Expect<Same<Sweep<Calls, "MinesBy", [Clues]>, "all agree">>,

  // Deduce
  Expect<Same<Deduce<Numbers, Knowledge<"a1", never>>, Knowledge<Corner, never>>>, // the 0 opens three cells, and then it is stuck
  Expect<Same<InShort<Deduce<NumbersOf<"h8">, Knowledge<"a1", never>>>, { mines: "h8"; unknown: never }>>, // a flood is only 0s at work
  Expect<Same<InShort<Deduce<NumbersOf<"b2" | "d2">, Knowledge<"h8", never>>>, { mines: "b2" | "d2"; unknown: never }>>,
  Expect<Same<Sweep<Calls, "Deduce", [[NumbersOf<"c1" | "c2" | "c3" | "a3" | "b3">, NumbersOf<"d1" | "d3" | "b4" | "d4">], [Knowledge<"a1", never>, Knowledge<"b2", never>]]>, "all agree">>,
  Expect<Same<Sweep<Calls, "Deduce", [[NumbersOf<"c2" | "b3" | "d1" | "a4">], [Knowledge<Corner, "c2">, Knowledge<Corner, "b3">]]>, "all agree">>,
];
