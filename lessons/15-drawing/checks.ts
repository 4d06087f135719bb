import type { Expect, Same } from "../check.js";
import type { Dots, DrawRow, DrawRows, Header, Merge, Show } from "./exercise.js";

export type Checks = [
  // Dots
  Expect<Same<Dots<[0, 2, "#", 0]>, [".", 2, "#", "."]>>,
  Expect<Same<Dots<[]>, []>>,

  // DrawRow
  Expect<Same<DrawRow<[0, 2, "#"]>, ". 2 #">>,
  Expect<Same<DrawRow<["F", "X"]>, "F X">>,

  // Header
  Expect<Same<Header<[0, 2, "#"]>, { cols: "a b c" }>>,
  Expect<Same<Header<[0, 0, 0, 0, 0, 0, 0, 0]>, { cols: "a b c d e f g h" }>>,

  // DrawRows
  Expect<Same<DrawRows<[[0, 1]]>, { row1: ". 1" }>>,
  Expect<Same<DrawRows<[[0], [1], ["#"]]>, { row1: "."; row2: "1"; row3: "#" }>>,

  // Merge
  Expect<Same<Merge<{ x: 1 } & { y: 2 }>, { x: 1; y: 2 }>>, // an intersection is not the same as one object
  Expect<Same<Merge<{ x: 1 }>, { x: 1 }>>,

  // Show
  Expect<Same<Show<[[0, 1], ["#", "F"]]>, { cols: "a b"; row1: ". 1"; row2: "# F" }>>, // it must be one object: use Merge
  Expect<Same<Show<[[1, "X", 1]]>, { cols: "a b c"; row1: "1 X 1" }>>, // it must be one object: use Merge
];
