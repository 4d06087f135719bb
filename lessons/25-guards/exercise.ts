// Lesson 25. Read README.md, then replace each "TODO". checks.ts shows what is still wrong.

import type { Everywhere } from "../named.js";

/** `"z9 is not a cell"`, `"a1 is already open"`, or `undefined` when revealing `Text` is a good move. */
export type Problem<Text extends string, Open> = "TODO";

/** The hidden cells whose names begin with `Start`. */
export type Offers<Start extends string, Open> = "TODO";

/** What may stand where `Text` was passed: its offers, or its problem if it has none. For `string`, every hidden cell. */
export type Legal<Text extends string, Open> = "TODO";

/** The type of a guarded parameter. `Text` is inferred from the argument, and `Allowed` decides. */
type Guard<Text, Allowed> = Text extends Allowed ? Text : NoInfer<Allowed>;

/** The type of `play`: a function of one cell, on a board with none open. For `"a1"` it gives `"opened a1"`. */
export type Play = "TODO";

/** An object with the cells that are `open`, as an array, and a method `play`, which gives the game one move later. */
export type Game<Open> = "TODO";

// The code that runs. The compiler cannot follow it into the types above, so each function is cast once.

export const play: Play = ((cell: string) => `opened ${cell}`) as never;

export const newGame = (): Game<never> => gameWith([]) as never;

const gameWith = (open: string[]): object => ({ open, play: (cell: string) => gameWith([...open, cell]) });

/* eslint @typescript-eslint/no-unused-vars: off */
