// Your bot, for the real engine's plain boards of up to 16 by 16.
// This file needs the typesweeper package, and no check reads it.
import type { At, Bot, Cells, Game } from "typesweeper";
import type { Ask } from "./arena.js";
import type { MyBot } from "./exercise.js";

export interface Homemade extends Bot {
  flag: Ask<MyBot, AsTable<this["view"]>, "flag">;
  reveal: Ask<MyBot, AsTable<this["view"]>, "reveal">;
}

/** The engine's view is a game. Yours is a table from each cell to what it shows. */
type AsTable<View extends Game> = { [Cell in Cells<View>]: At<View, Cell> };
