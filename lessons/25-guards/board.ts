// Hover `Board`. Your types fill it in.
import type { Drawing, Plot } from "../draw.js";
import type { FirstOpen, WithNumbers } from "../named.js";
import type { Offers, Problem } from "./exercise.js";

export type Board = Drawing<Grid, 8, 8, { says: Problem<"e5", FirstOpen>; goal: "+ is offered after typing g" }>;

type Grid = Plot<[[Offers<"g", FirstOpen>, "+"], WithNumbers<FirstOpen>], "#">;
