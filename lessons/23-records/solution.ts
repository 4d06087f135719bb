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

interface Field<Mines extends string> {
  mines: Mines;
  safe: Exclude<Everywhere, Mines>;
  numbers: Exclude<Block<Mines>, Mines>;
}

/** A record of three sets: the `mines`, the `safe` cells, and the `numbers`, which are the safe cells that touch a mine. */
export type FieldOf<Mines extends string> = Field<Mines>;

/** The cells of the flag moves in a set of moves. */
export type FlaggedBy<Moves> = Moves extends Move<"flag", infer Cell> ? Cell : never;

/** The game one move later, with `Cells` open too. Those of them that are flagged stay shut. */
export type WithOpen<State extends Game, Cells extends string> = Game<
  State["open"] | Exclude<Cells, State["flags"]>,
  State["flags"],
  `${State["moveCount"]}*`
>;

/** The game one move later, with a flag set on the cell or taken off it. An open cell takes no flag. */
export type WithFlag<State extends Game, Cell extends string> =
  State extends Game<infer Open, infer Flags, infer MoveCount>
    ? Game<Open, Cell extends Flags ? Exclude<Flags, Cell> : Flags | Exclude<Cell, Open>, `${MoveCount}*`>
    : never;

/** The game after a tuple of moves. A reveal opens `Opened<Mines, Cell>`, by way of `WithOpen`. */
export type Replay<Mines, State extends Game, Moves> = Moves extends [Move<infer Kind, infer Cell>, ...infer Rest]
  ? Replay<Mines, Kind extends "flag" ? WithFlag<State, Cell> : WithOpen<State, Opened<Mines, Cell>>, Rest>
  : State;
