import type { Expect, Picture, Same } from "../check.js";
import type { ArrayOf, FilledGrid, SetCell } from "../parts.js";
import type { Combinations, Lists, Sweep, UpTo } from "../sweep.js";
import type { Calls } from "./calls.js";
import type { Chord, MinesLeft, RevealWrapped } from "./exercise.js";

// B___
// ____
// ___B
type Mines = [[0, 0], [3, 2]];
type Hidden = ArrayOf<3, ArrayOf<4, "#">>;
type Bare = SetCell<Hidden, [1, 1], 1>; // b2 is open
type Flagged = SetCell<Bare, [0, 0], "F">; // and its mine is flagged
type Misflagged = SetCell<Bare, [1, 0], "F">;
type Overflagged = SetCell<Flagged, [1, 0], "F">;
type LastRow<View> = Picture<View> extends [...unknown[], infer Row] ? Row : View;
// BB_B_
// _____
// B____
type Dense = [[0, 0], [1, 0], [3, 0], [0, 2]];
type Numbers<A1, B1, D1> = [[A1, B1, "#", D1, "#"], ["#", 3, 2, "#", "#"], ["F", "#", "#", "#", "#"]];

export type Checks = [
  // MinesLeft
  Expect<Same<MinesLeft<Mines, Hidden>, 2>>,
  Expect<Same<MinesLeft<Mines, Misflagged>, 1>>, // a wrong flag counts too
  Expect<Same<MinesLeft<Mines, Overflagged>, 0>>,
  Expect<Same<MinesLeft<Mines, [["F", "F", "F"], ["F", "F", 1]]>, -3>>,
  Expect<Same<MinesLeft<Mines, FilledGrid<8, "F">>, -62>>, // a whole board of 8 by 8
  Expect<Same<Sweep<Calls, "MinesLeft", [[[], [[0, 0]], ArrayOf<5, [0, 0]>], Lists<[["F", "F"], ["#", "F"], [1, "#"]], 2>]>, "all agree">>,

  // Chord
  Expect<Same<Picture<Chord<Mines, Flagged, [1, 1]>>, ["F100", "1111", "001#"]>>, // the cells that it opens flood
  Expect<Same<Picture<Chord<Mines, Bare, [1, 1]>>, ["####", "#1##", "####"]>>, // too few flags
  Expect<Same<Picture<Chord<Mines, Overflagged, [1, 1]>>, ["FF##", "#1##", "####"]>>, // too many
  Expect<Same<Picture<Chord<Mines, Misflagged, [1, 1]>>, ["XF00", "1111", "001#"]>>, // a wrong flag loses the game
  Expect<Same<Picture<Chord<Mines, Flagged, [2, 0]>>, ["F###", "#1##", "####"]>>, // the cell is not open
  Expect<Same<Sweep<Calls, "Chord", [[Mines], [Flagged, SetCell<SetCell<Flagged, [2, 1], 1>, [3, 2], "F">], Combinations<[UpTo<3>, UpTo<2>]>]>, "all agree">>,
  Expect<Same<Sweep<Calls, "Chord", [[Dense], [Numbers<"F", "F", "F">, Numbers<"F", "F", "#">, Numbers<"#", "F", "F">, Numbers<"F", "#", "#">], [[1, 1], [2, 1]]]>, "all agree">>,

  // RevealWrapped
  Expect<Same<Picture<RevealWrapped<Mines, Hidden, [3, 0]>>, ["###2", "####", "####"]>>, // d1 touches a1 and d3
  Expect<Same<Picture<RevealWrapped<Mines, Hidden, [0, 0]>>, ["X###", "####", "####"]>>,
  Expect<Same<Picture<RevealWrapped<Mines, Flagged, [0, 0]>>, ["F###", "#1##", "####"]>>, // a flag keeps a cell shut
  Expect<Same<Picture<RevealWrapped<[[2, 0]], ArrayOf<3, ArrayOf<6, "#">>, [0, 1]>>, ["01#100", "01#100", "01#100"]>>, // the flood crosses the edge
  Expect<Same<LastRow<RevealWrapped<[[0, 0], [4, 6]], FilledGrid<8, "#">, [4, 3]>>, "11011101">>, // a whole board of 8 by 8
  Expect<Same<Sweep<Calls, "RevealWrapped", [[[[4, 0]]], [SetCell<ArrayOf<4, ArrayOf<5, "#">>, [1, 1], "F">], [[0, 0], [4, 0], [0, 3], [3, 3], [2, 2]]]>, "all agree">>,
];
