// The second rung: two numbers that share hidden cells. It finds the 1-2-1, the 1-2-2-1 and their kin.
import type { At, Autoplay, Bot, CountCells, Game, Neighbors, NewGame, Play, Show } from "typesweeper";
import type { Border, Digit, Settled } from "./one-number.js";

/** Types cannot add numbers, but they can join strings. So a count is that many stars. */
type Stars = ["", "*", "**", "***", "****", "*****", "******", "*******", "********"];

/** How many mines a number still needs: its own stars, less those of its flags. */
type Needs<G extends Game, Cell extends string> = Stars[At<G, Cell> & Digit] extends `${Stars[CountCells<
  Neighbors<G, Cell, "F">
>]}${infer Rest}`
  ? Rest
  : never;

/** The hidden cells that `A` touches and `B` does not. */
type Only<G extends Game, A extends string, B extends string> = Exclude<Neighbors<G, A, "#">, Neighbors<G, B, "#">>;

/**
 * The shared cells hold at most what `B` needs. If `A` needs so many more that it takes all of its own cells, those are
 * mines, and `B` gets all of its mines from the shared ones.
 */
type Compare<G extends Game, A extends string, B> = B extends string
  ? Needs<G, A> extends `${Needs<G, B>}${Stars[CountCells<Only<G, A, B>>]}`
    ? { flag: Only<G, A, B>; reveal: Only<G, B, A> }
    : never
  : never;

/** Compares each number with every one that shares a hidden cell with it. */
type AllPairs<G extends Game, A = Border<G>> = A extends string
  ? Compare<G, A, Neighbors<G, Neighbors<G, A, "#">, Digit>>
  : never;

/** Pairs cost more, so they wait until single numbers have nothing to say. */
type Moves<G extends Game> = [Settled<G, "#" | "F"> | Settled<G, "F">] extends [never]
  ? AllPairs<G>
  : { flag: Settled<G, "#" | "F">; reveal: Settled<G, "F"> };

export interface Pairs extends Bot {
  flag: Moves<this["view"]>["flag"];
  reveal: Moves<this["view"]>["reveal"];
}

export type Played = Show<Autoplay<Play<NewGame<{ level: "beginner"; seed: 1 }>, "d4">, Pairs>>;
