// Hover `Board`. Your types fill it in.
import type { AllCells, Drawing, LargeMines, Plot } from "../draw.js";
import type { Common, Pairs, Without } from "./exercise.js";

export type Board = Drawing<Plot<[[Flags, "F"], [Open, "."]], "#">, 8, 8, { goal: "two corners are cleared" }>;

type Corners = AllCells<4> | Pairs<5 | 6 | 7, 5 | 6 | 7>;
type Flags = Common<Corners, LargeMines[number]>;
type Open = Without<Corners, LargeMines[number]>;
