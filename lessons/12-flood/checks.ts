import type { Expect, Picture, Same } from "../check.js";
import type { FilledGrid, SetCell } from "../parts.js";
import type { Flood, OpenCell, Spread } from "./exercise.js";

// _B_B
// ____
// __B_
// __BB
type Mines = [[3, 0], [1, 0], [2, 2], [3, 3], [2, 3]];
type Hidden = FilledGrid<4, "#">;
type Flagged = SetCell<Hidden, [0, 2], "F">;
type Corner = ["00000000", "00000000", "00000000", "00000000", "00000000", "00000000", "00000011", "0000001#"];

export type Checks = [
  // OpenCell
  Expect<Same<OpenCell<[[1, 0]], [["#", "#"]], [0, 0]>, [[1, "#"]]>>,
  Expect<Same<OpenCell<[[1, 0]], [["#", "#"]], [1, 0]>, [["#", "X"]]>>,
  Expect<Same<OpenCell<[[1, 0]], [["F", "#"]], [0, 0]>, [["F", "#"]]>>, // a flag keeps a cell shut
  Expect<Same<OpenCell<[[1, 0]], [["#", "#"]], [-1, 0]>, [["#", "#"]]>>,

  // Spread
  Expect<Same<Spread<Mines, Hidden, [0, 2]>, [[-1, 1], [0, 1], [1, 1], [-1, 2], [1, 2], [-1, 3], [0, 3], [1, 3]]>>,
  Expect<Same<Spread<Mines, Hidden, [0, 0]>, []>>, // it will show 1
  Expect<Same<Spread<Mines, Flagged, [0, 2]>, []>>, // it is not hidden

  // Flood
  Expect<Same<Flood<[], [["#"]], []>, [["#"]]>>,
  Expect<Same<Picture<Flood<Mines, Hidden, [[0, 0]]>>, ["1###", "####", "####", "####"]>>,
  Expect<Same<Picture<Flood<Mines, Hidden, [[0, 3]]>>, ["####", "12##", "02##", "02##"]>>,
  Expect<Same<Picture<Flood<Mines, Flagged, [[0, 3]]>>, ["####", "####", "F2##", "02##"]>>, // a flag stops the flood
  Expect<Same<Picture<Flood<[[7, 7]], FilledGrid<8, "#">, [[0, 0]]>>, Corner>>, // nearly 500 steps
];
