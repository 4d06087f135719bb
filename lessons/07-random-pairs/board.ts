// Hover `Board`. Your types fill it in.
import type { Bits } from "../check.js";
import type { Drawing, Plot } from "../draw.js";
import type { Draw, DrawMines } from "./exercise.js";

export type Board = Drawing<
  Plot<[[[0, 0], "."], [Draw<Seed, 2>, "B"], [Mines, "B"]], "_">,
  4,
  4,
  { goal: "5 random mines, none on a1" }
>;

type Seed = Bits<"0000000111010001">; // 465
type Mines = DrawMines<Seed, 2, 5, [0, 0]>[number];
