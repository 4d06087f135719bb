// The first rung: what a single number settles. Hover over Played to see how far that gets.
import type { At, Autoplay, Bot, Cells, CountCells, Game, Neighbors, NewGame, Play, Show } from "typesweeper";

export type Digit = "1" | "2" | "3" | "4" | "5" | "6" | "7" | "8";

/** The numbers that still touch a hidden cell. No other has anything to tell. */
export type Border<G extends Game> = Neighbors<G, Cells<G, "#">, Digit>;

/**
 * The hidden neighbors of each number that has just that many `Shown` cells round it.
 *
 * `Cell` is a union, so `Cell extends string` runs the rest once for each member, and unites the results.
 */
export type Settled<G extends Game, Shown extends "#" | "F", Cell = Border<G>> = Cell extends string
  ? At<G, Cell> extends `${CountCells<Neighbors<G, Cell, Shown>>}`
    ? Neighbors<G, Cell, "#">
    : never
  : never;

export interface OneNumber extends Bot {
  // A 2 with only two cells left that could be mines: both are.
  flag: Settled<this["view"], "#" | "F">;
  // A 2 with two flags: the rest are safe.
  reveal: Settled<this["view"], "F">;
}

export type Played = Show<Autoplay<Play<NewGame<{ level: "beginner"; seed: 1 }>, "d4">, OneNumber>>;
