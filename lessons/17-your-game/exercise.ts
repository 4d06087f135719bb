// Lesson 17. Read README.md, then replace each "TODO". checks.ts shows what is still wrong.

import type {
  Characters,
  DrawMines,
  FilledGrid,
  Merge,
  ParseMove,
  Play,
  PowerOfTwo,
  Show,
  Status,
  Words,
} from "../parts.js";

/** The board's side is 2 to the power of `level`. The seed is sixteen bits, not all zeros. */
export type Setup = { level: 1 | 2 | 3; mines: number; seed: string };

/** Draws what `Play` gave. `Omit` is built in: it is the result without its view, so the problem or nothing. */
type Report<Mines extends unknown[], Result> = Result extends { view: infer View extends unknown[] }
  ? Merge<Show<View> & { status: Status<Mines, View> } & Omit<Result, "view">>
  : Result;

/** A board of that level, with every cell `"#"`. */
export type NewView<Level> = "TODO";

/** The cell of the first reveal in a tuple of words, or `[0, 0]` when there is none. */
export type FirstClick<List, View> = "TODO";

/** The tuple of mines for a setup. None is on `Click`. */
export type PlaceMines<Options extends Setup, Click> = "TODO";

/** The board after the moves, for a hover. */
export type Minesweeper<Options extends Setup, Moves, View = NewView<Options["level"]>> = "TODO";

/* eslint @typescript-eslint/no-unused-vars: off */
