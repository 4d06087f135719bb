import type { Expect, Same } from "../check.js";
import type { Sets, Sweep } from "../sweep.js";
import type { Calls } from "./calls.js";
import type { Border, InRow, LookUp, MinesNear, Neighborhood, RowOf } from "./exercise.js";

type Marks = { a1: "F"; b1: 2; c1: "#" };

export type Checks = [
  // InRow
  Expect<Same<InRow<"a1" | "b2" | "e2", "2">, "b2" | "e2">>,
  Expect<Same<InRow<"a1" | "b2", "3">, never>>,
  Expect<Same<InRow<"a1" | "b2" | "c3", "1" | "3">, "a1" | "c3">>, // a set of rows works too
  Expect<Same<Sweep<Calls, "InRow", [Sets<["c4", "h4", "c7"]>, ["4", "7", "8"]]>, "all agree">>,

  // Border
  Expect<Same<Border<"a1">, "a2" | "b1" | "b2">>,
  Expect<Same<Border<"a1" | "b1">, "a2" | "b2" | "c1" | "c2">>, // an open cell is not on the border
  Expect<Same<Border<never>, never>>,
  Expect<Same<Sweep<Calls, "Border", [Sets<["h8", "g7", "d1"]>]>, "all agree">>,

  // LookUp
  Expect<Same<LookUp<Marks, "b1">, 2>>,
  Expect<Same<LookUp<Marks, "a1" | "c1" | "z9">, "F" | "#">>,
  Expect<Same<LookUp<Marks, "z9">, never>>,
  Expect<Same<Sweep<Calls, "LookUp", [[{ e5: 1; f6: "X" }], Sets<["e5", "f6", "g7"]>]>, "all agree">>,

  // Neighborhood
  Expect<Same<Neighborhood<"a1">, { a1: "a1" }>>,
  Expect<Same<Neighborhood<"a1" | "b1" | "c1">, { a1: "a1" | "b1"; b1: "a1" | "b1" | "c1"; c1: "b1" | "c1" }>>,
  Expect<Same<Sweep<Calls, "Neighborhood", [Sets<["g7", "h8", "f6"]>]>, "all agree">>,

  // RowOf
  Expect<Same<RowOf<"a", "1">, { a1: "1" }>>,
  Expect<Same<RowOf<"a" | "b", "1" | "2">, { a1: "1"; b1: "1"; a2: "2"; b2: "2" }>>,
  Expect<Same<Sweep<Calls, "RowOf", [["c", "c" | "h"], Sets<["3", "8"]>]>, "all agree">>,

  // MinesNear
  Expect<Same<MinesNear<"a1">, { a1: "a1"; a2: "a1"; b1: "a1"; b2: "a1" }>>,
  Expect<Same<MinesNear<"a1" | "b1">, { a1: "a1" | "b1"; a2: "a1" | "b1"; b1: "a1" | "b1"; b2: "a1" | "b1"; c1: "b1"; c2: "b1" }>>,
  Expect<Same<Sweep<Calls, "MinesNear", [Sets<["h8", "g8", "h1"]>]>, "all agree">>,
];
