import type { Expect, Same } from "../check.js";
import type { Sets, Sweep, Texts } from "../sweep.js";
import type { Calls } from "./calls.js";
import type { Branch, MergeWays, NeverMines, Spend, Step, Way } from "./exercise.js";

//   a b c
// 1 # # #
// 2 1 1 1
type Row = [Step<"a1", "a2 b2 ">, Step<"b1", "a2 b2 c2 ">, Step<"c1", "b2 c2 ">];
type Numbers = [" a2. a2. b2* b2. b2. c2* c2.", " a2* a2. b2* b2. b2. c2. c2.", " a2* a2* b2* b2* b2. c2* c2.", " a2. a2. b2. b2. b2. c2. c2."];
//   d e f g h
// 4 # # # # #
// 5 . ? ? ? .
type Wall = [Step<"d4", "e5 ">, Step<"e4", "e5 f5 ">, Step<"f4", "e5 f5 g5 ">, Step<"g4", "f5 g5 ">, Step<"h4", "g5 ">];
type UnderWall = Texts<[[" e5* e5. e5.", " e5* e5* e5."], [" f5* f5. f5.", " f5* f5* f5."], [" g5* g5. g5.", " g5* g5* g5."]]>;

export type Checks = [
  // Spend
  Expect<Same<Spend<" a2* a2.", "a2 ", "*">, " a2.">>,
  Expect<Same<Spend<" a2* a2. b2* b2. b2.", "a2 b2 ", ".">, " a2* b2* b2.">>,
  Expect<Same<Spend<" a2* b2.", "a2 b2 ", "*">, never>>, // b2 needs no more mines
  Expect<Same<Spend<" a2* a2.", "", "*">, " a2* a2.">>,
  Expect<Same<Sweep<Calls, "Spend", [Texts<[[" d4*", " d4. d4*"], ["", " e4. e4.", " e4* e4."]]>, ["d4 ", "e4 d4 "], ["*", "."]]>, "all agree">>,

  // Branch
  Expect<Same<Branch<Way<" a2* a2.", never>, Step<"a1", "a2 ">>, Way<" a2*", never> | Way<" a2.", "a1">>>,
  Expect<Same<Branch<Way<" a2.", "a1">, Step<"b1", "a2 ">>, Way<"", "a1">>>, // it cannot pay for a mine, so that way is dropped
  Expect<Same<Branch<Way<" a2*", never> | Way<" a2.", "a1">, Step<"b1", "a2 ">>, Way<"", "b1"> | Way<"", "a1">>>,
  Expect<Same<Sweep<Calls, "Branch", [Sets<[Way<" d4* d4. e4*", "c3">, Way<" d4. e4. e4*", never>]>, [Step<"d3", "d4 e4 ">, Step<"f3", "e4 ">]]>, "all agree">>,

  // MergeWays
  Expect<Same<MergeWays<Way<"", "b1"> | Way<"", "a1">>, Way<"", "a1" | "b1">>>,
  Expect<Same<MergeWays<Way<" b2*", "a1"> | Way<" b2.", "b1"> | Way<" b2*", "c1">>, Way<" b2*", "a1" | "c1"> | Way<" b2.", "b1">>>,
  Expect<Same<Sweep<Calls, "MergeWays", [Sets<[Way<" d4*", "c3">, Way<" d4*", "d3" | "e3">, Way<" d4.", "f3">, Way<" d4.", never>]>]>, "all agree">>,

  // NeverMines
  Expect<Same<NeverMines<[Step<"a1", "a2 ">, Step<"b1", "a2 ">], " a2* a2.">, never>>, // either can be the mine
  Expect<Same<NeverMines<Row, " a2* a2. b2* b2. b2. c2* c2.">, "a1" | "c1">>, // under them stands 1 1 1
  Expect<Same<NeverMines<Row, " a2* a2. b2* b2* b2. c2* c2.">, "b1">>, // and here 1 2 1
  Expect<Same<Sweep<Calls, "NeverMines", [[Row], Numbers]>, "all agree">>,
  Expect<Same<Sweep<Calls, "NeverMines", [[Wall], UnderWall]>, "all agree">>,
];
