import type { Bits, Expect, Picture, Same } from "../check.js";
import type { DrawMines } from "../parts.js";
import type { CellsOf, Lists, Sweep, UpTo } from "../sweep.js";
import type { Calls } from "./calls.js";
import type { CellAt, FilledGrid, SetAt, SetBomb, SetCell } from "./exercise.js";

type Mines = DrawMines<Bits<"0000000111010001">, 2, 5, [0, 0]>; // from the seed 465

type Letters = [["a", "b", "c"], ["d", "e", "f"], ["g", "h", "i"]];
type Wide = [["a", "b", "c", "d", "e"], ["f", "g", "h", "i", "j"]];
type Tall = [["a"], ["b"], ["c"], ["d"], ["e"]];

export type Checks = [
  // FilledGrid
  Expect<Same<FilledGrid<1, "#">, [["#"]]>>,
  Expect<Same<FilledGrid<2, "_">, [["_", "_"], ["_", "_"]]>>,
  Expect<Same<Sweep<Calls, "FilledGrid", [UpTo<5>, ["#", 0]]>, "all agree">>,

  // CellAt
  Expect<Same<CellAt<[["a", "b"], ["c", "d"]], [1, 0]>, "b">>, // x is the column, y the row
  Expect<Same<CellAt<[["a", "b"], ["c", "d"]], [0, 1]>, "c">>,
  Expect<Same<CellAt<[["a", "b"], ["c", "d"]], [2, 0]>, undefined>>,
  Expect<Same<CellAt<[["a", "b"], ["c", "d"]], [-1, 0]>, undefined>>,
  Expect<Same<CellAt<[["a", "b"], ["c", "d"]], [0, -1]>, undefined>>,
  Expect<Same<Sweep<Calls, "CellAt", [[Letters, Wide, Tall], CellsOf<4>]>, "all agree">>,

  // SetAt
  Expect<Same<SetAt<["_", "_", "_"], 1, "B">, ["_", "B", "_"]>>,
  Expect<Same<SetAt<[1, 2], 0, 9>, [9, 2]>>,
  Expect<Same<SetAt<[1, 2], 5, 9>, [1, 2]>>,
  Expect<Same<Sweep<Calls, "SetAt", [[...Letters, UpTo<7>], [0, 1, 2, 3, 7], ["B", 5]]>, "all agree">>,

  // SetCell
  Expect<Same<SetCell<[["a", "b"], ["c", "d"]], [1, 0], "B">, [["a", "B"], ["c", "d"]]>>,
  Expect<Same<SetCell<[["a", "b"], ["c", "d"]], [0, 1], 3>, [["a", "b"], [3, "d"]]>>,
  Expect<Same<Sweep<Calls, "SetCell", [[Letters], CellsOf<2>, ["B", 5]]>, "all agree">>,
  Expect<Same<Sweep<Calls, "SetCell", [[Wide], [[3, 0], [4, 1]], ["F"]]>, "all agree">>,

  // SetBomb
  Expect<Same<SetBomb<[["_"]], []>, [["_"]]>>,
  Expect<Same<SetBomb<[["_", "_"], ["_", "_"]], [[0, 0], [1, 1]]>, [["B", "_"], ["_", "B"]]>>,
  Expect<Same<Picture<SetBomb<FilledGrid<4, "_">, Mines>>, ["_B_B", "____", "__B_", "__BB"]>>,
  Expect<Same<Sweep<Calls, "SetBomb", [[Letters], Lists<[[0, 2], [2, 1]], 3>]>, "all agree">>,
];
