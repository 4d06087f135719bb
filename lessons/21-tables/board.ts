// Hover `Board`. Your types fill it in.
import type { Drawing, Plot } from "../draw.js";
import type { FirstOpen, Mines, WithNumbers } from "../named.js";
import type { Border, LookUp, MinesNear } from "./exercise.js";

export type Board = Drawing<Grid, 8, 8, { goal: "+ on the border, F round g5" }>;

type Grid = Plot<[[Flags, "F"], [Border<FirstOpen>, "+"], WithNumbers<FirstOpen>], "#">;
type Flags = LookUp<MinesNear<Mines>, "g5">;
