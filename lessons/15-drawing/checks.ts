import type { Expect, Same } from "../check.js";
import type { Lists, Sweep } from "../sweep.js";
import type { Calls } from "./calls.js";
import type { Dots, DrawRow, DrawRows, Header, Merge, Show } from "./exercise.js";

type Rows = [...Lists<[0, 3, "#"], 3>, [1, 4, 5, 6, 7, 8, "F", 0]];
type Wide = [[1], [1, 2], [1, 2, 3, 4], [1, 2, 3, 4, 5], [1, 2, 3, 4, 5, 6, 7]];
type Tall = [...Lists<[[0, 2], ["#", "F"]], 2>, [[1], [2], [3], [4], [5]], [[1], [2], [3], [4], [5], [6], [7], [8]]];

export type Checks = [
  // Dots
  Expect<Same<Dots<[0, 2, "#", 0]>, [".", 2, "#", "."]>>,
  Expect<Same<Dots<[]>, []>>,
  Expect<Same<Sweep<Calls, "Dots", [Rows]>, "all agree">>,

  // DrawRow
  Expect<Same<DrawRow<[0, 2, "#"]>, ". 2 #">>,
  Expect<Same<DrawRow<["F", "X"]>, "F X">>,
  Expect<Same<Sweep<Calls, "DrawRow", [Rows]>, "all agree">>,

  // Header
  Expect<Same<Header<[0, 2, "#"]>, { cols: "a b c" }>>,
  Expect<Same<Header<[0, 0, 0, 0, 0, 0, 0, 0]>, { cols: "a b c d e f g h" }>>,
  Expect<Same<Sweep<Calls, "Header", [Wide]>, "all agree">>,

  // DrawRows
  Expect<Same<DrawRows<[[0, 1]]>, { row1: ". 1" }>>,
  Expect<Same<DrawRows<[[0], [1], ["#"]]>, { row1: "."; row2: "1"; row3: "#" }>>,
  Expect<Same<Sweep<Calls, "DrawRows", [Tall]>, "all agree">>,

  // Merge
  Expect<Same<Merge<{ x: 1 } & { y: 2 }>, { x: 1; y: 2 }>>, // an intersection is not the same as one object
  Expect<Same<Merge<{ x: 1 }>, { x: 1 }>>,
  Expect<Same<Sweep<Calls, "Merge", [[{ a: 1 } & { b: 2 } & { c: 3 }, { row1: "#" } & { status: "won" }, { view: [] }]]>, "all agree">>,

  // Show
  Expect<Same<Show<[[0, 1], ["#", "F"]]>, { cols: "a b"; row1: ". 1"; row2: "# F" }>>, // it must be one object: use Merge
  Expect<Same<Show<[[1, "X", 1]]>, { cols: "a b c"; row1: "1 X 1" }>>, // it must be one object: use Merge
  Expect<Same<Sweep<Calls, "Show", [Tall]>, "all agree">>,
];
