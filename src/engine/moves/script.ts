/**
 * From moves as people type them to a script: a tuple of pages, on which one space follows each move. Within a
 * move, a semicolon stands for the space after a verb.
 *
 *     "e5, flag  a1\n!b2 ?"  →  { pages: ["e5 flag;a1 !b2 "], asks: "?" }
 *
 * A page comes from 400 characters of text. That keeps every loop over one page within the compiler's 999 steps,
 * and spares it from copying the whole text at each of them.
 */
import type { OnceKnown } from "../core/idioms.js";
import type { MustBe, NonLiteralKind, NotLiteral, Quote, Refusal } from "../core/input.js";
import type { Join } from "../core/join.js";
import type { Limits } from "../core/limits.js";
import type { Decimal, Tally } from "../core/tally.js";
import type { Characters40, Characters400, Containing, Drop, Replace, ReplaceEach, Take } from "../core/text.js";
import type { Verb } from "./notation.js";

export type AnyMoves = string | readonly string[];

export interface Script<
  out Pages extends string[] = string[],
  out Unfinished extends string = string,
  out Asks extends Question = Question,
> {
  pages: Pages;
  /** The start of a move that no separator has ended yet, such as `"flag a"`. */
  unfinished: Unfinished;
  asks: Asks;
}

/** What the last word asks for: `?` a hint, `%` the odds, and any other word nothing. */
export type Question = "?" | "%" | "";

export type MovesKinds = "a string or a tuple of strings";
export type TooManyItems = `moves must have at most ${Limits["items"]} items`;
export type MovesTooLong<MaxLength extends string> = `moves must be at most ${MaxLength} characters long in this game`;

/** For each limit on the characters of the moves, how many pages of 400 that is. */
type PageLimits = Record<Limits["moveText"], "250"> & Record<Limits["shortMoveText"], "150">;

/** A `"plain"` reading makes each `?` a word of its own. A `"live"` one skips it, and each `%` too. */
type Reading = "plain" | "live";

type WithQuestions<Text extends string, How extends Reading> = How extends "plain"
  ? Replace<Text, "?", " ? ">
  : Replace<Replace<Text, "?", " ">, "%", " ">;

/**
 * The script of some moves of at most `MaxLength` characters, or a `Refusal`. Its last word may still be unfinished:
 * `"e5, a1"` gives the page `"e5 "`, with `"a1"` unfinished. `FinishScript` ends it.
 */
export type ReadScript<Moves, MaxLength extends keyof PageLimits, How extends Reading> =
  TextOf<Moves> extends infer Text ? (Text extends string ? Paginate<Text, MaxLength, How> : Text) : never;

/** The moves as one text, or a `Refusal`. */
type TextOf<Moves> =
  NonLiteralKind<Moves> extends infer Kind extends string
    ? Refusal<NotLiteral<"moves", Kind>>
    : Moves extends string
      ? Moves
      : Moves extends readonly unknown[]
        ? Join<Moves, { name: "each item of moves"; after: " "; tooLong: TooManyItems }>
        : Refusal<MustBe<"moves", MovesKinds, Quote<Moves>>>;

/**
 * Reads `Text` into the script `SoFar`, a page at a time.
 *
 *     for (; text; text = text.slice(400)) script = addPage(script, text.slice(0, 400))
 *
 * A cut may fall inside a move. If it makes `"e5 fl"` and `"ag a1 "`, the first gives the page `"e5 "` and leaves
 * `"fl"` unfinished, and the second starts with that and gives `"flag;a1 "`.
 */
type Paginate<
  Text extends string,
  MaxLength extends keyof PageLimits,
  How extends Reading,
  SoFar extends Script = Script<[], "", "">,
  PagesRead extends Tally = "",
> = Text extends ""
  ? SoFar
  : Decimal<PagesRead> extends PageLimits[MaxLength]
    ? Refusal<MovesTooLong<`${MaxLength}`>>
    : AddPage<SoFar, WithPlainSpaces<Take<Text, Characters400>>, How> extends infer Longer extends Script
      ? Paginate<Drop<Text, Characters400>, MaxLength, How, Longer, `${PagesRead}*`>
      : never;

/**
 * `SoFar` with some more text, whose only separators are spaces.
 *
 *     const { page, unfinished } = groupMoves(squeezeSpaces(soFar.unfinished + withQuestions(text)))
 *     return { pages: page ? [...soFar.pages, page] : soFar.pages, unfinished, asks: lastQuestion(text) }
 */
type AddPage<SoFar extends Script, Text extends string, How extends Reading> = Text extends OnceKnown
  ? GroupMoves<SqueezeSpaces<`${SoFar["unfinished"]}${WithQuestions<Text, How>}`>> extends GroupedMoves<
      infer Page,
      infer Unfinished
    >
    ? [Append<SoFar["pages"], Page>, LastQuestion<Text, SoFar["asks"]>] extends [
        infer Pages extends string[],
        infer Asks extends Question,
      ]
      ? Script<Pages, Unfinished, Asks>
      : never
    : never
  : never;

type Append<Pages extends string[], Page extends string> = Page extends "" ? Pages : [...Pages, Page];

/** What the last word asks for. If `Text` has no word, the answer is still `Before`. */
// biome-ignore format: one case to a line
type LastQuestion<Text extends string, Before extends Question> =
  Text extends `${infer Shorter} ` ? LastQuestion<Shorter, Before>
  : Text extends "" ? Before
  : Text extends `${string}?` ? "?"
  : Text extends `${string}%` ? "%"
  : "";

/** Every separator as a space. */
type WithPlainSpaces<Text extends string> =
  ReplaceEach<Text, Separators, " "> extends infer Plain extends string ? Plain : never;

// biome-ignore format: one kind to a line
type Separators = [
  "\n", ",", ";", "\r", "\t", "\v", "\f",
  "\u00A0", "\u1680", "\u2028", "\u2029", "\u202F", "\u205F", "\u3000", "\uFEFF",
  "\u2000", "\u2001", "\u2002", "\u2003", "\u2004", "\u2005", "\u2006", "\u2007", "\u2008", "\u2009", "\u200A",
];

/** `Text` with no space at its start, and none after another. */
type SqueezeSpaces<Text extends string> = ` ${Text}` extends `${infer Before}  ${infer After}`
  ? SqueezeSpaces<Drop<`${Before} ${After}`, " ">>
  : Text;

interface GroupedMoves<Page extends string, Unfinished extends string> {
  page: Page;
  unfinished: Unfinished;
}

/**
 * Splits a text into its whole moves and what is unfinished: `"e5 flag a1 c b"` gives the page `"e5 flag;a1 "`, and
 * `"c b"`. Without a verb, each word is a move as it stands, and finding only the last saves 18 instantiations a move.
 */
type GroupMoves<Text extends string> =
  Lowercase<` ${Text}`> extends Containing<` ${Verb} `>
    ? JoinVerbs<Text>
    : Text extends `${infer Page}${LastWord<Text>}`
      ? GroupedMoves<Page, LastWord<Text>>
      : never;

/** What follows the last space. While it can, it skips forty characters at a time. */
export type LastWord<Text extends string> = Text extends `${Characters40} ${infer Rest}`
  ? LastWord<Rest>
  : Text extends `${string} ${infer Rest}`
    ? LastWord<Rest>
    : Text;

/**
 * A verb waits for the word after it, and the two become one move.
 *
 *     for (const word of words) {
 *       if (!waiting && isVerb(word)) waiting = word
 *       else { page += waiting ? `${waiting};${word} ` : `${word} `; waiting = "" }
 *     }
 */
type JoinVerbs<
  Text extends string,
  Waiting extends string = "",
  Page extends string = "",
> = Text extends `${infer First} ${infer Rest}`
  ? Lowercase<`${Waiting}${First}`> extends Verb
    ? JoinVerbs<Rest, `${First};`, Page>
    : JoinVerbs<Rest, "", `${Page}${Waiting}${First} `>
  : GroupedMoves<Page, AsWritten<`${Waiting}${Text}`>>;

/** A move of a page, with the space after its verb again: `"flag;a1"` gives `"flag a1"`. */
export type AsWritten<Text extends string> = Text extends `${infer Does};${infer Cell}` ? `${Does} ${Cell}` : Text;

/**
 * The script once no more text will come. What is unfinished becomes a move, if only a bad one, and a final `?` is
 * no move: the page `"e5 "` with `"flag a1"` unfinished gives the pages `"e5 "` and `"flag;a1 "`.
 *
 *     if (unfinished) moves.push(unfinished.trim()); if (moves.at(-1) === "?") moves.pop()
 */
export type FinishScript<Read> = Read extends Script
  ? Script<WithoutQuestion<Append<Read["pages"], AsPage<Read["unfinished"]>>>, "", Read["asks"]>
  : Read;

/** What is unfinished, as a page: `"flag a1"` gives `"flag;a1 "`. A lone verb, `"flag "`, is a page already. */
type AsPage<Text extends string> = Text extends "" | `${string} ` ? Text : `${Replace<Text, " ", ";">} `;

/** The pages without a `?` at the very end: `["e5 ? "]` gives `["e5 "]`. */
type WithoutQuestion<Pages extends string[]> = Pages extends [
  ...infer Earlier extends string[],
  infer Last extends string,
]
  ? ` ${Last}` extends `${string} ? `
    ? Append<Earlier, Last extends `${infer Moves}? ` ? Moves : never>
    : Pages
  : Pages;
