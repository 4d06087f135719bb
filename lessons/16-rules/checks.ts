import type { Expect, Same } from "../check.js";
import type { FilledGrid } from "../parts.js";
import type { CellsOf, Combinations, Lists, Sweep } from "../sweep.js";
import type { Calls } from "./calls.js";
import type { Apply, Flag, Play, Status } from "./exercise.js";

// One row of four cells: __B_
type Mines = [[2, 0]];
type Hidden = [["#", "#", "#", "#"]];
type Square = [["#", "F"], ["#", "#"]];
type Actions = [{ kind: "flag"; cell: [1, 0] }, { kind: "reveal"; cell: [1, 0] }, { kind: "reveal"; cell: [0, 1] }, { kind: "reveal"; cell: [1, 1] }];
type Views = Combinations<[Combinations<[["#", "F", "X"], ["#", 1]]>, [[1, 1], ["F", 1]]]>;
// Two rows of five: B____ over ___B_
type Two = [[0, 0], [3, 1]];
type Wide = [["#", 1, "#", "#", "F"], ["#", "#", "#", "#", "#"]];

export type Checks = [
  // Flag
  Expect<Same<Flag<[["#", "#"]], [1, 0]>, [["#", "F"]]>>,
  Expect<Same<Flag<[["#"], ["F"]], [0, 1]>, [["#"], ["#"]]>>,
  Expect<Same<Flag<[[1, "#"]], [0, 0]>, [[1, "#"]]>>,
  Expect<Same<Sweep<Calls, "Flag", [[Square], CellsOf<1>]>, "all agree">>,
  Expect<Same<Sweep<Calls, "Flag", [[Wide], [[1, 0], [4, 0], [3, 1]]]>, "all agree">>,

  // Apply
  Expect<Same<Apply<Mines, Hidden, { kind: "flag"; cell: [2, 0] }>, [["#", "#", "F", "#"]]>>,
  Expect<Same<Apply<Mines, Hidden, { kind: "reveal"; cell: [0, 0] }>, [[0, 1, "#", "#"]]>>, // a reveal floods
  Expect<Same<Sweep<Calls, "Apply", [[[[1, 1]], []], [Square], Actions]>, "all agree">>,

  // Status
  Expect<Same<Status<Mines, [[0, 1, "#", "#"]]>, "playing">>,
  Expect<Same<Status<Mines, [[0, 1, "#", 1]]>, "won">>,
  Expect<Same<Status<Mines, [[0, 1, "F", 1]]>, "won">>,
  Expect<Same<Status<Mines, [[0, 1, "#", "F"]]>, "playing">>, // a flagged cell is still shut
  Expect<Same<Status<Mines, [[0, 1, "X", "#"]]>, "lost">>, // one cell is shut, but it is not the mine
  Expect<Same<Status<Mines, FilledGrid<8, "#">>, "playing">>, // 64 cells are too many for Count
  Expect<Same<Status<Two, [["#", 1, 1, 1, 1], [1, 1, 1, "F", 1]]>, "won">>, // two mines, and two cells shut
  Expect<Same<Status<Two, [["#", 1, 1, 1, 1], [1, 1, 1, "F", "#"]]>, "playing">>,
  Expect<Same<Sweep<Calls, "Status", [[[[0, 0]]], Views]>, "all agree">>,
  Expect<Same<Sweep<Calls, "Status", [[[]], [[[0, 0]], [[0, "F"]]]]>, "all agree">>,

  // Play
  Expect<Same<Play<Mines, Hidden, []>, { view: Hidden }>>,
  Expect<Same<Play<Mines, Hidden, ["a1", "!c1", "d1"]>, { view: [[0, 1, "F", 1]] }>>,
  Expect<Same<Play<Mines, Hidden, ["a1", "z1", "d1"]>, { view: [[0, 1, "#", "#"]]; problem: "z1: no such column" }>>,
  Expect<Same<Play<Mines, Hidden, ["c1", "a1"]>, { view: [["#", "#", "X", "#"]]; problem: "a1: the game is over" }>>,
  Expect<Same<Play<Mines, Hidden, ["a1", "d1", "c1"]>, { view: [[0, 1, "#", 1]]; problem: "c1: the game is over" }>>,
  Expect<Same<Sweep<Calls, "Play", [[Mines], [Hidden], Lists<["b1", "!b1", "c1", "e1"], 2>]>, "all agree">>,
  Expect<Same<Sweep<Calls, "Play", [[Two], [Wide], [["a2", "e1", "!e1", "e1", "!a1", "c2"], ["e2", "d2", "a2"], ["b2", "a3"]]]>, "all agree">>,
];
