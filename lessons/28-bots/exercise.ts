// Lesson 28. Read README.md, then replace each "TODO". checks.ts shows what is still wrong.

import type { Count } from "../parts.js";
import type { Ask, Autoplay, Bot } from "./arena.js";
import type { At, Cells, CountCells, FirstCell, Neighbors } from "./seeing.js";

/** A function from a type to a type, in a form that can be passed as an argument. */
export interface Operation {
  input: unknown;
  output: unknown;
}

/** What the operation gives for that input. */
export type Apply<Given extends Operation, Input> = "TODO";

/** The tuple of what the operation gives for each item. */
export type MapList<Given extends Operation, List> = "TODO";

type Digit = "1" | "2" | "3" | "4" | "5" | "6" | "7" | "8";

/** The hidden neighbors of each number that has just that many `Shown` cells round it. */
export type Settled<View, Shown, Cell = Neighbors<View, Cells<View, "#">, Digit>> = Cell extends string
  ? At<View, Cell> extends `${CountCells<Neighbors<View, Cell, Shown>>}`
    ? Neighbors<View, Cell, "#">
    : never
  : never;

/** Flags the hidden cells that one number proves to be mines, and reveals those that one number's flags prove safe. */
export interface OneNumber extends Bot {
  flag: "TODO";
  reveal: "TODO";
}

/** Plays as `Player` does. Where that names no cell at all, it reveals the first hidden cell. */
export interface Guessing<Player extends Bot> extends Bot {
  flag: "TODO";
  reveal: "TODO";
}

/** How many of a tuple of boards the bot wins. */
export type Wins<Player extends Bot, Boards> = "TODO";

/** The bot that your board shows. No check reads it, so change it as you like. */
export type MyBot = Guessing<OneNumber>;

/* eslint @typescript-eslint/no-unused-vars: off */
