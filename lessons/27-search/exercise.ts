// Lesson 27. Read README.md, then replace each "TODO". checks.ts shows what is still wrong.

/** What some clues have left: ` c2*` for each mine that the clue at c2 still needs, and ` c2.` for each safe cell. */
export type Tokens = string;

/** What a cell is decided to be: a mine, or safe. */
export type Kind = "*" | ".";

/** A way to decide the cells so far: the tokens that it has left, and the cells that it may have made mines. */
export interface Way<Left extends Tokens = Tokens, CanBeMine extends string = string> {
  tokens: Left;
  canBeMine: CanBeMine;
}

/** One cell to decide, and the clues that touch it, each with a space after it: `Step<"b1", "a2 b2 ">`. */
export interface Step<Cell extends string = string, Clues extends string = string> {
  cell: Cell;
  clues: Clues;
}

/** `Left` without the first token of the kind `Is` of each of the clues; or `never` if one of them has none. */
export type Spend<Left extends Tokens, Clues extends string, Is extends Kind> = "TODO";

/** The set of ways that a set of ways leads to: each with the step's cell safe, and with a mine on it, if it can pay. */
export type Branch<Ways, Now extends Step> = "TODO";

/** The same set, with one way for all those that have the same tokens. It can have a mine where any of them can. */
export type MergeWays<Ways extends Way> = "TODO";

/** The cells of a tuple of steps that are a mine in no placement. `Start` has the tokens of all their clues. */
export type NeverMines<Steps extends Step[], Start extends Tokens> = "TODO";

/* eslint @typescript-eslint/no-unused-vars: off */
