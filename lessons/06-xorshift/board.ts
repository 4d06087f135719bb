// Hover `Board`. Your types fill it in.
import type { Bits } from "../check.js";
import type { Drawing, Plot } from "../draw.js";
import type { Random, Roll } from "./exercise.js";

export type Board = Drawing<Plot<[[Mines<Seed>, "B"]], "_">, 8, 6, { goal: "a random mine in each row" }>;

type Seed = Bits<"0000000111010001">; // 465

/** For each row the next state, and from it the column of a mine. */
type Mines<State, Rows = [0, 1, 2, 3, 4, 5]> = Rows extends [infer Y, ...infer Below]
  ? Random<State> extends infer After extends ("0" | "1")[]
    ? [Roll<After, 3>, Y] | Mines<After, Below>
    : never
  : never;
