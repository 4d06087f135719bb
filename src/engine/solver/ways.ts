/**
 * The ways to place mines on the cells decided so far.
 *
 * A way is known by what it leaves for the rest: a string of tokens, ` c2*` for each mine that the clue at c2 still
 * needs and ` c2.` for each safe cell. Deciding a cell spends one token of every clue that it touches, and a way that
 * lacks the token is dropped. Ways with the same tokens left are merged, so the work grows with the length of a
 * border, not with the number of its placements.
 *
 * For a 1 at c2 whose unknown neighbors are b1 and c1:
 *
 *     at first    " c2* c2."
 *     after b1    " c2*" if b1 is safe, and " c2." if it is a mine
 *     after c1    "" for both, so they merge: `counts` is "*", and `facts` is "*b1" | "*c1"
 */
import type { Cached, Table } from "../core/table.js";

export interface Way<Tokens extends string = string, Counts extends string = string, Facts extends string = string> {
  tokens: Tokens;
  /** Each number of mines that it may have used, as a tally. */
  counts: Counts;
  /** `**c3` says: with two mines used, c3 can be one of them. */
  facts: Facts;
}

/** A linked list, which ends in `undefined`. A union could not be counted, and a long tuple is slow. */
export interface List<Head extends string = string, Tail = unknown> {
  head: Head;
  tail: Tail;
}

/** All the ways after some cells: their tokens as a list, how many there are as a tally, and the ways themselves. */
export interface Ways<Keys = unknown, Size extends string = string, Each extends Way = Way> {
  keys: Keys;
  size: Size;
  each: Each;
}

export type NoDecision = Ways<List<"", undefined>, "*", Way<"", "", never>>;

/** The ways after `Cell` is decided. `Clues` lists the clues it touches, and `Added` is the tokens of the new ones. */
export type Decide<Before extends Ways, Cell extends string, Clues extends string, Added extends string> = DecideEach<
  Before["keys"],
  Merged<Before["each"]>,
  Cell,
  Clues,
  Added,
  Ways<undefined, "", never>
>;

/** Where several ways pick the same key, the value is their union, and reading a member of that merges them. */
type Merged<Each extends Way> = Cached<{ [One in Each as One["tokens"]]: One }>;

type DecideEach<
  Keys,
  ByTokens extends Table,
  Cell extends string,
  Clues extends string,
  Added extends string,
  After extends Ways,
> = Keys extends List
  ? DecideEach<
      Keys["tail"],
      ByTokens,
      Cell,
      Clues,
      Added,
      Branch<After, ByTokens[Keys["head"]], Cell, Clues, `${Keys["head"]}${Added}`>
    >
  : After;

/** A template puts one more star before every count and every fact at once. */
type Branch<
  After extends Ways,
  From extends Way,
  Cell extends string,
  Clues extends string,
  Tokens extends string,
> = Add<
  Add<After, Spend<Tokens, Clues, ".">, From["counts"], From["facts"]>,
  Spend<Tokens, Clues, "*">,
  `*${From["counts"]}`,
  `*${From["facts"] | `${From["counts"]}${Cell}`}`
>;

type Spend<
  Tokens extends string,
  Clues extends string,
  Kind extends string,
> = Clues extends `${infer Clue} ${infer Others}`
  ? Tokens extends `${infer Before} ${Clue}${Kind}${infer After}`
    ? Spend<`${Before}${After}`, Others, Kind>
    : undefined
  : Tokens;

type Add<To extends Ways, Tokens, Counts extends string, Facts extends string> = Tokens extends string
  ? Tokens extends To["each"]["tokens"]
    ? Ways<To["keys"], To["size"], To["each"] | Way<Tokens, Counts, Facts>>
    : Ways<List<Tokens, To["keys"]>, `${To["size"]}*`, To["each"] | Way<Tokens, Counts, Facts>>
  : To;
