// Hover `Board`. Your types fill it in.
import type { Drawing, LargeMines, Newest } from "../draw.js";
import type { FilledGrid, SetBomb, SetCell } from "./exercise.js";

export type Board = Drawing<Newest<[Flagged, Mined, Empty]>, 8, 8, { goal: "10 mines, a flag on f1" }>;

type Empty = FilledGrid<8, "_">;
type Mined = SetBomb<Empty, LargeMines>;
type Flagged = SetCell<Mined extends "TODO" ? Empty : Mined, [5, 0], "F">;
