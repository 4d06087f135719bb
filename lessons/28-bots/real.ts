// Your bot, for the real engine's plain boards of up to 16 by 16.
// This file needs the typesweeper package, and no check reads it.
import type { At, Bot, Cells, Game, Neighbors } from "typesweeper";
import type { Ask } from "./arena.js";
import type { MyBot } from "./exercise.js";

export interface Homemade extends Bot {
  flag: Ask<MyBot, AsTable<this["view"]>, "flag">;
  reveal: IsKnown<this["view"]> extends true
    ? Ask<MyBot, AsTable<this["view"]>, "reveal">
    : "plain boards up to 16x16 only";
}

/** The engine's view is a game. Yours is a table from each cell to what it shows. */
type AsTable<View extends Game> = { [Cell in Cells<View>]: At<View, Cell> };

/** Whether seeing.ts can read the board. Its corner tells the grid. An answer that is no cell stops the game. */
type IsKnown<View extends Game, Corner = Neighbors<View, "a1">> = [Extract<Cells<View>, "q1" | "a17">] extends [never]
  ? [Corner, "b2"] extends ["b1" | "a2" | "b2", Corner]
    ? true
    : false
  : false;
