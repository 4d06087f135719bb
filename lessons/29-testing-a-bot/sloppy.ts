// Three bots with one bug each.
import type { Bot } from "../28-bots/arena.js";
import type { Cells, FirstCell, Neighbors } from "../28-bots/seeing.js";
import type { Settled } from "../28-bots/solution.js";

/** It is meant to play as `OneNumber`. */
export interface Forgetful extends Bot {
  flag: Settled<this["view"], "#">;
  reveal: Settled<this["view"], "F">;
}

/** It is meant to play as `Guessing<OneNumber>`. */
export interface Hasty extends Bot {
  flag: Settled<this["view"], "#" | "F">;
  reveal: OrElse<Settled<this["view"], "F">, FirstCell<Cells<this["view"], "#">>>;
}

type OrElse<Set, Other> = [Set] extends [never] ? Other : Set;

/** It is meant to play as `OneNumber`. */
export interface Shortsighted extends Bot {
  flag: Settled<this["view"], "#" | "F", Neighbors<this["view"], Cells<this["view"], "#">, "1" | "2" | "3">>;
  reveal: Settled<this["view"], "F">;
}
