import type { Expect, Same } from "../check.js";
import type { FilledGrid } from "../parts.js";
import type { CellsOf, Sweep, Texts, UpTo } from "../sweep.js";
import type { Calls } from "./calls.js";
import type { OnBoard, ParseCell, ParseMove, ToMove } from "./exercise.js";

type View = FilledGrid<4, "#">;
type Wide = [[1, "F", "#", "#", "#"], [1, 1, "#", "#", "#"]];

export type Checks = [
  // ParseCell
  Expect<Same<ParseCell<"a1">, [0, 0]>>,
  Expect<Same<ParseCell<"b3">, [1, 2]>>,
  Expect<Same<ParseCell<"z3">, "z3: no such column">>,
  Expect<Same<ParseCell<"b9">, "b9: no such row">>,
  Expect<Same<ParseCell<"a-1">, "a-1: no such row">>,
  Expect<Same<ParseCell<"z9">, "z9: no such column">>, // the column is tested first
  Expect<Same<ParseCell<"">, "a cell is missing">>,
  Expect<Same<Sweep<Calls, "ParseCell", [[...Texts<[["c", "h", "i"], UpTo<10>]>, ...Texts<[["d", "e", "f", "g"], [2]]>]]>, "all agree">>,

  // OnBoard
  Expect<Same<OnBoard<[3, 3], View, "d4">, [3, 3]>>,
  Expect<Same<OnBoard<[4, 0], View, "e1">, "e1: off the board">>,
  Expect<Same<OnBoard<"z3: no such column", View, "z3">, "z3: no such column">>,
  Expect<Same<Sweep<Calls, "OnBoard", [[...CellsOf<4>, "a cell is missing"], [View, Wide], ["it"]]>, "all agree">>,

  // ToMove
  Expect<Same<ToMove<"flag", [1, 2]>, { kind: "flag"; cell: [1, 2] }>>,
  Expect<Same<ToMove<"reveal", "b9: no such row">, "b9: no such row">>,
  Expect<Same<Sweep<Calls, "ToMove", [["flag", "reveal"], [...CellsOf<1>, "a cell is missing"]]>, "all agree">>,

  // ParseMove
  Expect<Same<ParseMove<"b3", View>, { kind: "reveal"; cell: [1, 2] }>>,
  Expect<Same<ParseMove<"!d1", View>, { kind: "flag"; cell: [3, 0] }>>,
  Expect<Same<ParseMove<"h8", View>, "h8: off the board">>,
  Expect<Same<ParseMove<"!a5", View>, "a5: off the board">>, // the message names the cell, without the mark
  Expect<Same<ParseMove<"!", View>, "a cell is missing">>,
  Expect<Same<Sweep<Calls, "ParseMove", [Texts<[["", "!"], ["c", "e", "q"], [2, 4, 5, 9]]>, [View, Wide]]>, "all agree">>,
];
