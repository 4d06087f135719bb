import type { Bits, Expect, Same } from "../check.js";
import type { CellsOf, Sweep } from "../sweep.js";
import type { Calls } from "./calls.js";
import type { Draw, DrawMines, IsTaken } from "./exercise.js";

type Seed = Bits<"0000000111010001">; // 465

type Seeds = [Bits<"1010110011100001">, Bits<"1100001010010111">];

export type Checks = [
  // IsTaken
  Expect<Same<IsTaken<[3, 0], [[0, 0], [3, 0]]>, true>>,
  Expect<Same<IsTaken<[0, 3], [[0, 0], [3, 0]]>, false>>,
  Expect<Same<IsTaken<[0, 0], []>, false>>,
  Expect<Same<Sweep<Calls, "IsTaken", [CellsOf<2>, [[[1, 2]], [[2, 2], [0, 1], [1, 0]], [[3, 3], [3, 2], [3, 1], [3, 0], [2, 3], [1, 1], [0, 2]]]]>, "all agree">>,

  // Draw
  Expect<Same<Draw<Seed, 2>, [3, 0]>>, // 47043 mod 4, then 31640 mod 4
  Expect<Same<Draw<Bits<"0111101110011000">, 2>, [1, 0]>>, // from 31640
  Expect<Same<Draw<Bits<"0101011001101000">, 3>, [6, 6]>>, // from 22120, on a board of side 8
  Expect<Same<Sweep<Calls, "Draw", [Seeds, [1, 2, 3]]>, "all agree">>,

  // DrawMines
  Expect<Same<DrawMines<Seed, 2, 0, [0, 0]>, []>>,
  Expect<Same<DrawMines<Seed, 2, 2, [0, 0]>, [[3, 0], [1, 0]]>>, // after a new pair, go on from the second state
  Expect<Same<DrawMines<Seed, 2, 5, [0, 0]>, [[3, 0], [1, 0], [2, 2], [3, 3], [2, 3]]>>, // after a taken pair, go on from the third
  Expect<Same<DrawMines<Seed, 3, 3, [0, 0]>, [[3, 0], [1, 0], [6, 6]]>>, // on a board of side 8
  Expect<Same<DrawMines<Seed, 2, 1, [3, 0]>, [[2, 1]]>>, // the first pair drawn is the first click
  Expect<Same<Sweep<Calls, "DrawMines", [Seeds, [2, 3], [1, 3], [[0, 0], [1, 2]]]>, "all agree">>,
];
