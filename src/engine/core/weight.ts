/**
 * Floating point, for counts of placements: they run to a hundred digits, and only their ratios matter.
 *
 * A weight keeps its first seven digits, so every number below 10,000,000 is exact. Past that, `Add` and `Multiply`
 * round down, by less than one part in a million. Nothing is ever subtracted, so errors cannot cancel digits: a result
 * that has been through `n` roundings is too small by less than `n` parts in a million, and is zero only if it should
 * be.
 */
import type { Digits, DigitsOf, MultiplyAdd, MultiplyDigits, TallyOfDigits } from "./digits.js";
import type { Minus, Tally, TenTimes, Twice } from "./tally.js";
import type { OneCharacter } from "./text.js";

/** A star for each digit that was dropped, a bar, and the digits that are kept, ones first: 120 is `"|021"`. */
export type Weight = string;

export type Zero = "|";
export type One = "|1";

export type WeightOf<Count extends Tally> = `|${DigitsOf<Count>}`;

type FourDigits = Twice<Twice<OneCharacter>>;
type SevenDigits = `${FourDigits}${OneCharacter}${OneCharacter}${OneCharacter}`;

/** Drops the lowest digits until no more are left than `Most`: 123,456,789 becomes `"**|7654321"`. */
type RoundDown<
  Dropped extends Tally,
  Kept extends Digits,
  Most extends string = SevenDigits,
> = Kept extends `${Most}${OneCharacter}${string}`
  ? RoundDown<`${Dropped}*`, DropDigits<Kept, "*">, Most>
  : `${Dropped}|${Kept}`;

type DropDigits<Number extends Digits, Count extends Tally> = Count extends `*${infer Fewer}`
  ? Number extends `${OneCharacter}${infer Higher}`
    ? DropDigits<Higher, Fewer>
    : ""
  : Number;

/** The smaller weight first drops as many digits as the larger has, so that their columns line up. */
export type Add<Left extends Weight, Right extends Weight> =
  `${Left} ${Right}` extends TwoWeights<infer Dropped, infer Kept, infer RightDropped, infer RightKept>
    ? Dropped extends `${RightDropped}${infer Gap}`
      ? RoundDown<Dropped, MultiplyAdd<DropDigits<RightKept, Gap>, "1", Kept>>
      : Add<Right, Left>
    : never;

export type Multiply<Left extends Weight, Right extends Weight> = Zero extends Left | Right
  ? Zero
  : `${Left} ${Right}` extends TwoWeights<infer Dropped, infer Kept, infer RightDropped, infer RightKept>
    ? RoundDown<`${Dropped}${RightDropped}`, MultiplyDigits<Kept, RightKept>>
    : never;

/**
 * How many thousandths `Part` is of `Whole`, as a tally. It divides only the leading four digits, since those fit in a
 * tally. That moves the quotient by less than one thousandth, and then it is rounded down.
 */
export type Thousandths<Part extends Weight, Whole extends Weight> =
  `${Part} ${LeadingDigits<Whole>}` extends TwoWeights<infer Dropped, infer Kept, infer WholeDropped, infer WholeKept>
    ? LongDivide<TallyOfDigits<DropDigits<Kept, Minus<WholeDropped, Dropped>>>, TallyOfDigits<WholeKept>, "***">
    : never;

type LeadingDigits<Number extends Weight> = Number extends `${infer Dropped}|${infer Kept}`
  ? RoundDown<Dropped, Kept, FourDigits>
  : never;

/**
 * Long division, to so many decimal `Places`: 1 by 8 to two places is 12.
 *
 *     if (rest >= divisor) { rest -= divisor; quotient++ } else if (places--) { rest *= 10; quotient *= 10 }
 */
type LongDivide<
  Rest extends Tally,
  Divisor extends Tally,
  Places extends Tally,
  Quotient extends Tally = "",
> = Rest extends `${Divisor}${infer Less}`
  ? LongDivide<Less, Divisor, Places, `${Quotient}*`>
  : Places extends `*${infer Fewer}`
    ? LongDivide<TenTimes<Rest>, Divisor, Fewer, TenTimes<Quotient>>
    : Quotient;

/** The pattern that takes two weights apart in one step. */
type TwoWeights<
  Dropped extends Tally,
  Kept extends string,
  OtherDropped extends Tally,
  OtherKept extends string,
> = `${Dropped}|${Kept} ${OtherDropped}|${OtherKept}`;
