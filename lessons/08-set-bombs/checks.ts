import type { Bits, Expect, Picture, Same } from "../check.js";
import type { DrawMines } from "../parts.js";
import type { CellAt, FilledGrid, SetAt, SetBomb, SetCell } from "./exercise.js";

type Mines = DrawMines<Bits<"0000000111010001">, 2, 5, [0, 0]>; // from the seed 465

export type Checks = [
  // FilledGrid
  Expect<Same<FilledGrid<1, "#">, [["#"]]>>,
  Expect<Same<FilledGrid<2, "_">, [["_", "_"], ["_", "_"]]>>,

  // CellAt
  Expect<Same<CellAt<[["a", "b"], ["c", "d"]], [1, 0]>, "b">>, // x is the column, y the row
  Expect<Same<CellAt<[["a", "b"], ["c", "d"]], [0, 1]>, "c">>,
  Expect<Same<CellAt<[["a", "b"], ["c", "d"]], [2, 0]>, undefined>>,
  Expect<Same<CellAt<[["a", "b"], ["c", "d"]], [-1, 0]>, undefined>>,
  Expect<Same<CellAt<[["a", "b"], ["c", "d"]], [0, -1]>, undefined>>,

  // SetAt
  Expect<Same<SetAt<["_", "_", "_"], 1, "B">, ["_", "B", "_"]>>,
  Expect<Same<SetAt<[1, 2], 0, 9>, [9, 2]>>,
  Expect<Same<SetAt<[1, 2], 5, 9>, [1, 2]>>,

  // SetCell
  Expect<Same<SetCell<[["a", "b"], ["c", "d"]], [1, 0], "B">, [["a", "B"], ["c", "d"]]>>,
  Expect<Same<SetCell<[["a", "b"], ["c", "d"]], [0, 1], 3>, [["a", "b"], [3, "d"]]>>,

  // SetBomb
  Expect<Same<SetBomb<[["_"]], []>, [["_"]]>>,
  Expect<Same<SetBomb<[["_", "_"], ["_", "_"]], [[0, 0], [1, 1]]>, [["B", "_"], ["_", "B"]]>>,
  Expect<Same<Picture<SetBomb<FilledGrid<4, "_">, Mines>>, ["_B_B", "____", "__B_", "__BB"]>>,
];
