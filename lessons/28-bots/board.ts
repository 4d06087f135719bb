// Hover `Board`. Your types fill it in.
import type { Drawing, Plot } from "../draw.js";
import type { Autoplay, Boards } from "./arena.js";
import type { MyBot, Wins } from "./exercise.js";

export type Board = Drawing<
  Grid,
  5,
  5,
  { says: ["MyBot wins", Wins<MyBot, Boards>, "of 20"]; goal: "it clears the board" }
>;

type Grid = Plot<[Marks<Autoplay<Boards[5], MyBot>["last"]>], "?">;
type Marks<View> = { [Cell in keyof View]: [Cell, View[Cell]] }[keyof View];
