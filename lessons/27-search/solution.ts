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
export type Spend<
  Left extends Tokens,
  Clues extends string,
  Is extends Kind,
> = Clues extends `${infer Clue} ${infer Others}`
  ? Left extends `${infer Head} ${Clue}${Is}${infer Tail}`
    ? Spend<`${Head}${Tail}`, Others, Is>
    : never
  : Left;

/** The set of ways that a set of ways leads to: each with the step's cell safe, and with a mine on it, if it can pay. */
export type Branch<Ways, Now extends Step> =
  Ways extends Way<infer Left, infer Mines>
    ? WayIfAny<Spend<Left, Now["clues"], ".">, Mines> | WayIfAny<Spend<Left, Now["clues"], "*">, Mines | Now["cell"]>
    : never;

type WayIfAny<Left, Mines extends string> = Left extends Tokens ? Way<Left, Mines> : never;

/** The same set, with one way for all those that have the same tokens. It can have a mine where any of them can. */
export type MergeWays<Ways extends Way> = ByTokens<Ways>[keyof ByTokens<Ways>];

type ByTokens<Ways extends Way> = { [One in Ways as One["tokens"]]: Way<One["tokens"], One["canBeMine"]> };

/** The cells of a tuple of steps that are a mine in no placement. `Start` has the tokens of all their clues. */
export type NeverMines<Steps extends Step[], Start extends Tokens> = Exclude<
  Steps[number]["cell"],
  MinesAtEnd<Steps, Way<Start, never>>
>;

type MinesAtEnd<Steps, Ways extends Way> = Steps extends [infer Now extends Step, ...infer Later]
  ? MergeWays<Branch<Ways, Now>> extends infer After extends Way
    ? MinesAtEnd<Later, After>
    : never
  : Ways["canBeMine"];
