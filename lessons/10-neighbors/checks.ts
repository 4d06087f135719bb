import type { Expect, Same } from "../check.js";
import type { CellsOf, Sweep, UpTo } from "../sweep.js";
import type { Calls } from "./calls.js";
import type { MinesAround, Near, Neighbors, Uncover } from "./exercise.js";

// _B_B
// ____
// __B_
// __BB
type Mines = [[3, 0], [1, 0], [2, 2], [3, 3], [2, 3]];
type Others = [[0, 0], [2, 0], [0, 1], [1, 2], [2, 1], [0, 3]];
type Ring = [[5, 5], [6, 5], [7, 5], [5, 6], [7, 6], [5, 7], [6, 7], [7, 7]];
type NearRing = [[6, 6], [6, 5], [4, 6], [7, 7], [4, 4]];

export type Checks = [
  // Near
  Expect<Same<Near<5>, 4 | 5 | 6>>,
  Expect<Same<Near<0>, -1 | 0 | 1>>,
  Expect<Same<Sweep<Calls, "Near", [UpTo<12>]>, "all agree">>,

  // Neighbors
  Expect<Same<Neighbors<[1, 5]>, [0, 4] | [1, 4] | [2, 4] | [0, 5] | [2, 5] | [0, 6] | [1, 6] | [2, 6]>>,
  Expect<Same<Neighbors<[0, 0]>, [-1, -1] | [0, -1] | [1, -1] | [-1, 0] | [1, 0] | [-1, 1] | [0, 1] | [1, 1]>>,
  Expect<Same<Sweep<Calls, "Neighbors", [[...CellsOf<3>, ...NearRing]]>, "all agree">>,

  // MinesAround
  Expect<Same<MinesAround<Mines, [0, 0]>, 1>>,
  Expect<Same<MinesAround<Mines, [2, 1]>, 3>>,
  Expect<Same<MinesAround<Mines, [0, 3]>, 0>>,
  Expect<Same<MinesAround<Mines, [2, 2]>, 2>>, // a mine is not its own neighbor
  Expect<Same<Sweep<Calls, "MinesAround", [[Others], CellsOf<3>]>, "all agree">>,
  Expect<Same<Sweep<Calls, "MinesAround", [[Ring], NearRing]>, "all agree">>,

  // Uncover
  Expect<Same<Uncover<Mines, [1, 0]>, "X">>,
  Expect<Same<Uncover<Mines, [0, 1]>, 1>>,
  Expect<Same<Uncover<Mines, [3, 2]>, 3>>,
  Expect<Same<Uncover<[], [0, 0]>, 0>>,
  Expect<Same<Sweep<Calls, "Uncover", [[Others], CellsOf<3>]>, "all agree">>,
  Expect<Same<Sweep<Calls, "Uncover", [[Ring], NearRing]>, "all agree">>,
];
