/** What can be wrong with a request for pairs. */
import type { OnceKnown } from "../core/idioms.js";
import type { ChoiceProblem, FirstProblem, MustBe, None, NonLiteralKind, NotLiteral, Quote } from "../core/input.js";
import type { Limits } from "../core/limits.js";
import type { RangeProblem } from "../core/range.js";
import type { Decimal, Exceeds, Min, Minus, Tally, TallyOf } from "../core/tally.js";

export type TooManyDraws<
  Key extends string,
  Fewest extends string,
  Count extends string,
> = `${Key} must be at most ${Limits["draws"]}, or at least ${Fewest}, on a board this large, not ${Count}`;

/** A message unless the generator can pick `Count` of `All` pairs. It draws those or the rest, whichever are fewer. */
export type CountProblem<Key extends string, Count, All extends Tally> = Key extends OnceKnown
  ? RangeProblem<Key, Count, "", Minus<All, "*">> extends infer Message extends string
    ? Message
    : Exceeds<Min<TallyOf<Count & number>, Minus<All, TallyOf<Count & number>>>, Limits["draws"]> extends true
      ? TooManyDraws<Key, Decimal<Minus<All, TallyOf<Limits["draws"]>>>, Quote<Count>>
      : None
  : never;

/** A message unless `Click` is a zero-based `[x, y]` on a board with valid sides. */
export type ClickProblem<Click, Width extends number, Height extends number> = Width extends OnceKnown
  ? NonLiteralKind<Click> extends infer Kind extends string
    ? NotLiteral<"the first click", Kind>
    : Click extends readonly [infer X, infer Y]
      ? FirstProblem<
          RangeProblem<"x of the first click", X, "", Minus<TallyOf<Width>, "*">>,
          RangeProblem<"y of the first click", Y, "", Minus<TallyOf<Height>, "*">>
        >
      : MustBe<"the first click", "[x, y]", Quote<Click>>
  : never;

/** A message unless `Given` is a tuple of up to eight pairs, each one of `All`. */
export type NeighborPairsProblem<Given, All> =
  ChoiceProblem<"neighbors", Given, readonly unknown[], "'square' or a tuple of pairs"> extends infer Message extends
    string
    ? Message
    : "8" extends keyof Given
      ? "neighbors must be at most 8 pairs"
      : EachPairProblem<Given, All>;

type EachPairProblem<Pairs, All> = Pairs extends readonly [infer First, ...infer Rest]
  ? FirstProblem<ChoiceProblem<"each neighbor", First, All, "an 'x,y' on the board">, EachPairProblem<Rest, All>>
  : None;
