import type { Expect, Picture, Same } from "../check.js";
import type { FilledGrid } from "../parts.js";
import type { Lists, Sweep, Texts } from "../sweep.js";
import type { Calls } from "./calls.js";
import type { FirstClick, Minesweeper, NewView, PlaceMines } from "./exercise.js";

type View = FilledGrid<4, "#">;

// With the first click on a1:
// _B_B
// ____
// __B_
// __BB
type Known = { level: 2; mines: 5; seed: "0000000111010001" };
type Tiny = { level: 1; mines: 3; seed: "0000000111010001" };

type Begun = { cols: "a b c d"; row1: "1 F # #"; row2: "1 2 # #"; row3: ". 2 # #"; row4: ". 2 # #"; status: "playing" };
type Won = { cols: "a b c d"; row1: "1 # 2 #"; row2: "1 2 3 2"; row3: ". 2 # 3"; row4: ". 2 # #"; status: "won" };
type Lost = { cols: "a b c d"; row1: "1 X # #"; row2: "# # # #"; row3: "# # # #"; row4: "# # # #"; status: "lost" };
type Stopped = { cols: "a b"; row1: "F #"; row2: "# #"; status: "playing"; problem: "c1: off the board" };
type Other = { level: 2; mines: 3; seed: "1010110011100001" };
type Large = { level: 3; mines: 4; seed: "1100001010010111" };

export type Checks = [
  // NewView
  Expect<Same<NewView<1>, [["#", "#"], ["#", "#"]]>>,
  Expect<Same<Picture<NewView<2>>, ["####", "####", "####", "####"]>>,
  Expect<Same<Sweep<Calls, "NewView", [[1, 2, 3]]>, "all agree">>,

  // FirstClick
  Expect<Same<FirstClick<["b3", "a1"], View>, [1, 2]>>,
  Expect<Same<FirstClick<["!a1", "d2"], View>, [3, 1]>>, // a flag is no click
  Expect<Same<FirstClick<[], View>, [0, 0]>>,
  Expect<Same<Sweep<Calls, "FirstClick", [Lists<["c2", "!c4", "d1"], 3>, [View]]>, "all agree">>,
  Expect<Same<Sweep<Calls, "FirstClick", [[["h8"], ["!a1", "!b1", "!c1", "!h1", "e6", "a1"]], [FilledGrid<8, "#">]]>, "all agree">>,

  // PlaceMines
  Expect<Same<PlaceMines<Known, [0, 0]>, [[3, 0], [1, 0], [2, 2], [3, 3], [2, 3]]>>,
  Expect<Same<PlaceMines<{ level: 2; mines: 1; seed: "0000000111010001" }, [3, 0]>, [[2, 1]]>>,
  Expect<Same<Sweep<Calls, "PlaceMines", [[Known, Other, Large], [[1, 0], [2, 2], [3, 1]]]>, "all agree">>,

  // Minesweeper
  Expect<Same<Minesweeper<Tiny, "">, { cols: "a b"; row1: "# #"; row2: "# #"; status: "playing" }>>,
  Expect<Same<Minesweeper<Tiny, "b2">, { cols: "a b"; row1: "# #"; row2: "# 3"; status: "won" }>>, // the first click is spared
  Expect<Same<Minesweeper<Tiny, "!a1 c1">, Stopped>>,
  Expect<Same<Minesweeper<Known, "a1 a4 !b1">, Begun>>,
  Expect<Same<Minesweeper<Known, "a1 b1">, Lost>>,
  Expect<Same<Minesweeper<Known, "a1 a4 c1 c2 d2 d3">, Won>>,
  Expect<Same<Sweep<Calls, "Minesweeper", [[Other], Texts<[["b2", "!a1 d4"], ["", " c1", " !c3 a3"]]>]>, "all agree">>,
  Expect<Same<Sweep<Calls, "Minesweeper", [[Large], ["!h8"]]>, "all agree">>,
];
