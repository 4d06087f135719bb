// Hover `Board`. Your types fill it in.
import type { Drawing, Plot, SmallMines } from "../draw.js";
import type { First, Swap, ToCell } from "./exercise.js";

export type Board = Drawing<Plot<[[Flags, "F"], [Mines, "B"]], "_">, 4, 4, { goal: "5 mines, 2 of them flagged" }>;

type Flags = First<SmallMines> | Swap<[3, 2]>;
type Mines = ToCell<"b", 0> | ToCell<"d", 0> | ToCell<"c", 2> | ToCell<"c", 3> | ToCell<"d", 3>;
