// Hover `Board`. Your types fill it in.
import type { Drawing, LargeMines, Newest } from "../draw.js";
import type { FilledGrid } from "../parts.js";
import type { Flood, OpenCell } from "./exercise.js";

export type Board = Drawing<Newest<[Flooded, OneOpen, Hidden]>, 8, 8, { goal: "a flood spreads from a1" }>;

type Hidden = FilledGrid<8, "#">;
type OneOpen = OpenCell<LargeMines, Hidden, [0, 0]>;
type Flooded = Flood<LargeMines, Hidden, [[0, 0]]>;
