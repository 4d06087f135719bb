/**
 * The ways to place mines on the cells decided so far.
 *
 * A way keeps what the clues still need as a string of tokens: the clue at c2 has a ` c2*` for each mine that it still
 * needs, and a ` c2.` for each of its other undecided cells. Deciding a cell spends one token of every clue that it
 * touches, and a way that lacks the token is dropped. Ways with the same tokens left are merged, so the work grows with
 * the length of a border, not with the number of its placements.
 *
 * For a 1 at c2 whose unknown neighbors are b1 and c1:
 *
 *     at first    " c2* c2."
 *     after b1    " c2*" if b1 is safe, and " c2." if it is a mine
 *     after c1    "" for both, so they merge: `mineCounts` is "*", and `canBeMine` is "*b1" | "*c1"
 */
import type { CellName } from "../../board/grid.js";
import type { EmptyList, List } from "../../core/list.js";
import type { Cached, Table } from "../../core/table.js";
import type { Tally } from "../../core/tally.js";

export type Tokens = string;

/** What a cell can be decided to be: a mine, or safe. */
export type CellKind = "*" | ".";

export interface Way<
  Unspent extends Tokens = Tokens,
  MineCounts extends Tally = Tally,
  CanBeMine extends string = string,
> {
  tokens: Unspent;
  /** Each number of mines that it may have used. */
  mineCounts: MineCounts;
  /** `**c3` says: with two mines used, c3 can be one of them. */
  canBeMine: CanBeMine;
}

/**
 * All the ways after some cells. `each` is their union, in which several may have the same tokens until `ByTokens`
 * merges them. A union cannot be walked or counted, so `list` has each string of tokens once, and `size` counts those.
 */
export interface Ways<Each extends Way = Way, TokenList = unknown, Size extends Tally = Tally> {
  each: Each;
  list: TokenList;
  size: Size;
}

/** Before any cell is decided there is one way, which has used no mine. */
export type NothingDecided = Ways<Way<"", "", never>, List<"", EmptyList>, "*">;

/** One cell to decide, and the ways that lead up to it. */
export interface Step<
  Cell extends CellName = CellName,
  Clues extends string = string,
  Added extends Tokens = Tokens,
  Before extends Ways = Ways,
> {
  cell: Cell;
  /** The clues that it touches, as `"c2 d2 "`. */
  clues: Clues;
  /** The tokens of those clues that no earlier cell touched. Every way gets them before it spends any. */
  added: Added;
  before: Before;
}

/** What a way turns into when it lacks a token. */
export type Blocked = "blocked";

/** The tokens that the way `Source` has left once the cell of `Now` is decided to be `Decision`; or `Blocked`. */
export type TokensAfter<Now extends Step, Source extends Tokens, Decision extends CellKind> = Spend<
  `${Source}${Now["added"]}`,
  Now["clues"],
  Decision
>;

/** `Unspent` less one token of each of `Clues`, or `Blocked`: `Spend<" c2* c2.", "c2 ", "*">` is `" c2."`. */
type Spend<
  Unspent extends Tokens,
  Clues extends string,
  Decision extends CellKind,
> = Clues extends `${infer ClueCell} ${infer Others}`
  ? Unspent extends `${infer Head} ${ClueCell}${Decision}${infer Tail}`
    ? Spend<`${Head}${Tail}`, Others, Decision>
    : Blocked
  : Unspent;

/**
 * The ways after a step.
 *
 *     for (const way of step.before) ways = branch(ways, way, step)
 */
export type Decide<Now extends Step> = DecideEach<Now, ByTokens<Now["before"]["each"]>, Now["before"]["list"], NoWays>;

type NoWays = Ways<never, EmptyList, "">;

/** Ways with the same tokens share a key, whose value is their union. Reading a member of that union merges them. */
export type ByTokens<Each extends Way> = Cached<{ [One in Each as One["tokens"]]: One }>;

type DecideEach<Now extends Step, Before extends Table, ToDo, Done extends Ways> =
  ToDo extends List<infer Source extends Tokens, infer Later>
    ? DecideEach<Now, Before, Later, Branch<Done, Before[Source], Now>>
    : Done;

/**
 * `Done`, and the two ways that `Source` leads to: with the cell safe, and with a mine on it.
 *
 *     add(after(from, "."), from.mineCounts, from.canBeMine)
 *     add(after(from, "*"), from.mineCounts.map(plusOne), [...from.canBeMine, cell].map(plusOne))
 *
 * A template puts one more star before every member of a union at once. So a mine on c1 turns the counts `"" | "*"`
 * into `"*" | "**"`, and `"*b1"` into `"**b1" | "*c1" | "**c1"`.
 */
type Branch<Done extends Ways, Source extends Way, Now extends Step> = AddWay<
  AddWay<Done, TokensAfter<Now, Source["tokens"], ".">, Source["mineCounts"], Source["canBeMine"]>,
  TokensAfter<Now, Source["tokens"], "*">,
  `*${Source["mineCounts"]}`,
  `*${Source["canBeMine"] | `${Source["mineCounts"]}${Now["cell"]}`}`
>;

/** `To` with one more way, unless that is `Blocked`. Only tokens that are new make the list longer. */
type AddWay<
  To extends Ways,
  Unspent extends Tokens,
  MineCounts extends Tally,
  CanBeMine extends string,
> = Unspent extends Blocked
  ? To
  : Unspent extends To["each"]["tokens"]
    ? Ways<To["each"] | Way<Unspent, MineCounts, CanBeMine>, To["list"], To["size"]>
    : Ways<To["each"] | Way<Unspent, MineCounts, CanBeMine>, List<Unspent, To["list"]>, `${To["size"]}*`>;
