/** Which boards the generator can make. */
import type { FirstProblem, IsWhole, MustBe, NonLiteralKind, NotLiteral, Quote } from "../core/input.js";
import type { AtLeast, Decimal, Minus, TallyOf, Times } from "../core/tally.js";
import type { OneCharacter } from "../core/text.js";

/** The number of cells, as a tally. */
export type Area<Width extends number, Height extends number> = Times<TallyOf<Width>, TallyOf<Height>>;

export type WholeFrom<Low extends string, High extends string> = `a whole number from ${Low} to ${High}`;

/** A message unless `Value` is a whole number from `Low` to `High`, which are tallies. */
export type RangeProblem<Key extends string, Value, Low extends string, High extends string> =
  NonLiteralKind<Value> extends infer Kind extends string
    ? NotLiteral<Key, Kind>
    : InRange<Value, Low, High> extends true
      ? undefined
      : MustBe<Key, WholeFrom<Decimal<Low>, Decimal<High>>, Quote<Value>>;

/** A number of five digits is out of range, and is refused before anyone makes a tally of it. */
type InRange<Value, Low extends string, High extends string> = [IsWhole<Value>, Value] extends [
  true,
  infer Whole extends number,
]
  ? `${Whole}` extends `${FiveCharacters}${string}`
    ? false
    : AtLeast<TallyOf<Whole>, Low> extends true
      ? AtLeast<High, TallyOf<Whole>>
      : false
  : false;

type FiveCharacters = `${OneCharacter}${OneCharacter}${OneCharacter}${OneCharacter}${OneCharacter}`;

export type SidesProblem<Width, Height> = FirstProblem<
  [RangeProblem<"width", Width, "*", TallyOf<100>>, RangeProblem<"height", Height, "*", TallyOf<100>>]
>;

/** A message unless a board of this size can be made. `Key` is what the caller calls its count of mines. */
export type SizeProblem<Width, Height, Mines, Key extends string = "mines"> =
  SidesProblem<Width, Height> extends infer Message extends string
    ? Message
    : MinesProblem<Key, Mines, Area<Width & number, Height & number>>;

export type TooManyDraws<
  Key extends string,
  Least extends string,
  Mines extends string,
> = `${Key} must be at most 2500, or at least ${Least}, on a board this large, not ${Mines}`;

/** The generator draws the mines or the safe cells, whichever are fewer, and one hover has room for 2,500 draws. */
type MinesProblem<Key extends string, Mines, Cells extends string> =
  RangeProblem<Key, Mines, "", Minus<Cells, "*">> extends infer Message extends string
    ? Message
    : TallyOf<Mines & number> | Minus<Cells, TallyOf<Mines & number>> extends `${TallyOf<2501>}${string}`
      ? TooManyDraws<Key, Decimal<Minus<Cells, TallyOf<2500>>>, Quote<Mines>>
      : undefined;

/** A message unless `Click` is a zero-based `[x, y]` on a board with valid sides. */
export type ClickProblem<Click, Width extends number, Height extends number> =
  NonLiteralKind<Click> extends infer Kind extends string
    ? NotLiteral<"the first click", Kind>
    : Click extends readonly [infer X, infer Y]
      ? FirstProblem<
          [
            RangeProblem<"x of the first click", X, "", Minus<TallyOf<Width>, "*">>,
            RangeProblem<"y of the first click", Y, "", Minus<TallyOf<Height>, "*">>,
          ]
        >
      : MustBe<"the first click", "[x, y]", Quote<Click>>;
