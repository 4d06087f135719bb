/**
 * From moves as people type them to a script: a tuple of pages, on which each move ends with a semicolon.
 *
 *     "e5, flag  a1\n!b2"  →  ["e5;flag a1;!b2;"]
 *
 * A page comes from 400 characters of text. That keeps every loop over one page within the compiler's 999 steps,
 * and spares it from copying the whole text at each of them.
 */
import type { MustBe, NonLiteralKind, NotLiteral, Quote, Refusal } from "../core/input.js";
import type { Join } from "../core/join.js";
import type { TallyOf } from "../core/tally.js";
import type { Characters400, Cut, Replace, ReplaceEach } from "../core/text.js";
import type { VerbWord } from "./notation.js";

export type AnyMoves = string | readonly string[];

export interface Script<Pages extends string[] = string[], Asked extends boolean = boolean> {
  pages: Pages;
  /** Whether a final `?` asked for a hint. */
  asked: Asked;
}

export type MovesKinds = "a string or a tuple of strings";
export type MovesTooLong<Most extends string> = `moves must be at most ${Most} characters long in this game`;

/** For each limit on the length of the moves, how many pages that is. */
interface PageLimits {
  60000: 150;
  100000: 250;
}

/** The script of some moves of at most `Most` characters, or a `Refusal`. */
export type ReadScript<Moves, Most extends keyof PageLimits> =
  NonLiteralKind<Moves> extends infer Kind extends string
    ? Refusal<NotLiteral<"moves", Kind>>
    : Moves extends string
      ? Paginate<Moves, Most>
      : Moves extends readonly unknown[]
        ? PaginateJoined<Join<"each item of moves", Moves, " ">, Most>
        : Refusal<MustBe<"moves", MovesKinds, Quote<Moves>>>;

type PaginateJoined<Joined, Most extends keyof PageLimits> = Joined extends string ? Paginate<Joined, Most> : Joined;

/** `Carry` is the move that the last page cut in two. `Room` is a tally of the pages that may still come. */
type Paginate<
  Text extends string,
  Most extends keyof PageLimits,
  Carry extends string = "",
  Pages extends string[] = [],
  Room extends string = TallyOf<PageLimits[Most]>,
> = Room extends `*${infer Less}`
  ? Cut<Text, Characters400> extends [infer Head extends string, infer Rest extends string]
    ? Rest extends ""
      ? Finish<Pages, Group<`${Carry}${Spaced<Head>} `>>
      : Group<`${Carry}${Spaced<Head>}`> extends [infer Page extends string, infer Unfinished extends string]
        ? Paginate<Rest, Most, Unfinished, Append<Pages, Page>, Less>
        : never
    : never
  : Refusal<MovesTooLong<`${Most}`>>;

type Append<Pages extends string[], Page extends string> = Page extends "" ? Pages : [...Pages, Page];

/** Every separator as a space, and each `?` as a word of its own. */
type Spaced<Text extends string> =
  ReplaceEach<Text, Separators, " "> extends infer Plain extends string ? Replace<Plain, "?", " ? "> : never;

// biome-ignore format: one kind to a line
type Separators = [
  "\n", ",", ";", "\r", "\t", "\v", "\f",
  "\u00A0", "\u1680", "\u2028", "\u2029", "\u202F", "\u205F", "\u3000", "\uFEFF",
  "\u2000", "\u2001", "\u2002", "\u2003", "\u2004", "\u2005", "\u2006", "\u2007", "\u2008", "\u2009", "\u200A",
];

/** Ends each whole move with a semicolon, keeping a verb with the word after it. */
type Group<
  Text extends string,
  Verb extends string = "",
  Page extends string = "",
> = Text extends `${infer Word} ${infer Rest}`
  ? Word extends ""
    ? Group<Rest, Verb, Page>
    : Lowercase<`${Verb}${Word}`> extends VerbWord
      ? Group<Rest, `${Word} `, Page>
      : Group<Rest, "", `${Page}${Verb}${Word};`>
  : [page: Page, unfinished: `${Verb}${Text}`];

/** A verb that is left over at the end becomes a move, and a bad one. */
type Finish<Pages extends string[], Last> = Last extends [infer Page extends string, infer Unfinished]
  ? TakeQuestion<Append<Pages, Unfinished extends `${infer Verb} ` ? `${Page}${Verb};` : Page>>
  : never;

type TakeQuestion<Pages extends string[]> = Pages extends [...infer Earlier extends string[], infer Last extends string]
  ? `;${Last}` extends `${string};?;`
    ? Script<[...Earlier, Last extends `${infer Moves}?;` ? Moves : never], true>
    : Script<Pages, false>
  : Script<Pages, false>;
