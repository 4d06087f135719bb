// Hover `Board`. Your types fill it in.
import type { Drawing, Plot } from "../draw.js";
import type { ArrayOf, Count, Next, PowerOfTwo, Previous, ToDecimal } from "./exercise.js";

export type Board = Drawing<
  Grid,
  5,
  4,
  { says: ["mines in row 2:", Count<Grid[1], "B">]; goal: "a mine in a ring of 1s" }
>;

type Grid = Plot<[[Mine, "B"], [Block, 1]], ArrayOf<4, ArrayOf<5, ".">>>;
type Mine = [ToDecimal<["1", "0"]>, PowerOfTwo<0>];
type Block = [Previous<2> | Next<2>, 1] | [Previous<2> | 2 | Next<2>, Previous<1> | Next<1>];
