import type { Expect, Picture, Same } from "../check.js";
import type { CountLong, FilledGrid, Flatten, SetCell } from "../parts.js";
import type { CellsOf, Lists, Sweep } from "../sweep.js";
import type { Calls } from "./calls.js";
import type { Flood, OpenCell, Spread } from "./exercise.js";

// _B_B
// ____
// __B_
// __BB
type Mines = [[3, 0], [1, 0], [2, 2], [3, 3], [2, 3]];
type Hidden = FilledGrid<4, "#">;
type Flagged = SetCell<Hidden, [0, 2], "F">;

/** For a large view, only how many cells are hidden. */
type StillHidden<View> = View extends unknown[] ? CountLong<Flatten<View>, "#"> : View;
type Begun = SetCell<SetCell<Flagged, [0, 3], 0>, [1, 2], 0>; // for a board whose only mine is on d1
type Wide = [["#", "#", "#", "#", "#", "#"], ["#", "#", "#", "#", "#", "#"]];
type Outside = [[-1, 2], [1, -1], [4, 2], [1, 4], [4, 4], [5, 1], [6, 0]];

export type Checks = [
  // OpenCell
  Expect<Same<OpenCell<[[1, 0]], [["#", "#"]], [0, 0]>, [[1, "#"]]>>,
  Expect<Same<OpenCell<[[1, 0]], [["#", "#"]], [1, 0]>, [["#", "X"]]>>,
  Expect<Same<OpenCell<[[1, 0]], [["F", "#"]], [0, 0]>, [["F", "#"]]>>, // a flag keeps a cell shut
  Expect<Same<OpenCell<[[1, 0]], [["#", "#"]], [-1, 0]>, [["#", "#"]]>>,
  Expect<Same<Sweep<Calls, "OpenCell", [[Mines], [Flagged], CellsOf<3>]>, "all agree">>,
  Expect<Same<Sweep<Calls, "OpenCell", [[[[3, 0]]], [Begun, Wide], [...Outside, [0, 3], [2, 1]]]>, "all agree">>,

  // Spread
  Expect<Same<Spread<Mines, Hidden, [0, 2]>, [[-1, 1], [0, 1], [1, 1], [-1, 2], [1, 2], [-1, 3], [0, 3], [1, 3]]>>,
  Expect<Same<Spread<Mines, Hidden, [0, 0]>, []>>, // it will show 1
  Expect<Same<Spread<Mines, Flagged, [0, 2]>, []>>, // it is not hidden
  Expect<Same<Spread<[], Begun, [0, 3]>, []>>, // it is open already
  Expect<Same<Spread<[], Hidden, [4, 0]>, []>>, // it is off the board, where a flood would never end
  Expect<Same<Sweep<Calls, "Spread", [[[[3, 0]]], [Begun], CellsOf<3>]>, "all agree">>,
  Expect<Same<Sweep<Calls, "Spread", [[[]], [Hidden, Wide], Outside]>, "all agree">>,

  // Flood
  Expect<Same<Flood<[], [["#"]], []>, [["#"]]>>,
  Expect<Same<Picture<Flood<Mines, Hidden, [[0, 0]]>>, ["1###", "####", "####", "####"]>>,
  Expect<Same<Picture<Flood<Mines, Hidden, [[0, 3]]>>, ["####", "12##", "02##", "02##"]>>,
  Expect<Same<Picture<Flood<Mines, Flagged, [[0, 3]]>>, ["####", "####", "F2##", "02##"]>>, // a flag stops the flood
  Expect<Same<StillHidden<Flood<[[7, 7]], FilledGrid<8, "#">, [[0, 0]]>>, 1>>, // all but the mine open, in nearly 500 steps: it takes a tail call
  Expect<Same<Sweep<Calls, "Flood", [[Mines], [Hidden], Lists<[[3, 3], [0, 2], [3, 1]], 2>]>, "all agree">>,
  Expect<Same<Sweep<Calls, "Flood", [[[[2, 0]]], [Wide], [[[0, 0]], [[5, 1]], [[0, 1], [4, 0]]]]>, "all agree">>,
];
