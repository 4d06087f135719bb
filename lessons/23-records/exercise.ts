// Lesson 23. Read README.md, then replace each "TODO". checks.ts shows what is still wrong.

import type { Block, Everywhere, Opened } from "../named.js";

/** A game so far: two sets of cells, and a star for each move. */
export interface Game<Open extends string = string, Flags extends string = string, MoveCount extends string = string> {
  open: Open;
  flags: Flags;
  moveCount: MoveCount;
}

export interface Move<Kind extends "reveal" | "flag" = "reveal" | "flag", Cell extends string = string> {
  kind: Kind;
  cell: Cell;
}

/** A record of three sets: the `mines`, the `safe` cells, and the `numbers`, which are the safe cells that touch a mine. */
export type FieldOf<Mines extends string> = "TODO";

/** The cells of the flag moves in a set of moves. */
export type FlaggedBy<Moves> = "TODO";

/** The game one move later, with `Cells` open too. Those of them that are flagged stay shut. */
export type WithOpen<State extends Game, Cells extends string> = "TODO";

/** The game one move later, with a flag set on the cell or taken off it. An open cell takes no flag. */
export type WithFlag<State extends Game, Cell extends string> = "TODO";

/** The game after a tuple of moves. A reveal opens `Opened<Mines, Cell>`, by way of `WithOpen`. */
export type Replay<Mines, State extends Game, Moves> = "TODO";

/* eslint @typescript-eslint/no-unused-vars: off */
