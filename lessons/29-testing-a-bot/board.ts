// Hover `Board`. Your types fill it in.
import type { Autoplay, Boards } from "../28-bots/arena.js";
import type { Drawing, Plot } from "../draw.js";
import type { Blunders } from "./exercise.js";
import type { Forgetful } from "./sloppy.js";

export type Board = Drawing<Grid, 5, 5, { goal: "! where Forgetful blunders" }>;

type Game = Autoplay<Boards[18], Forgetful>;
type Grid = Plot<[[Blunders<Forgetful, Boards[18], Game["views"]>, "!"], Marks<Game["last"]>], "?">;
type Marks<View> = { [Cell in keyof View]: [Cell, View[Cell]] }[keyof View];
