/**
 * Floating point, for counts of placements: they run to a hundred digits, and only their ratios matter.
 *
 * A weight keeps its first seven digits, so every number below 10,000,000 is exact. Past that, `Add` and `Multiply`
 * round down, by less than one part in a million. Nothing is ever subtracted, so errors cannot cancel digits: a result
 * that has been through `n` roundings is too small by less than `n` parts in a million, and is zero only if it should be.
 */
import type { Digits, DigitsOf, DivideDigits, MultiplyAdd, MultiplyDigits } from "./digits.js";
import type { Tally, TallyOf } from "./tally.js";
import type { OneCharacter } from "./text.js";

/** A star for each digit that was dropped, a bar, and the digits that are kept, ones first: 120 is `"|021"`. */
export type Weight = string;

export type Zero = "|";
export type One = "|1";

export type WeightOf<Count extends Tally> = `|${DigitsOf<Count>}`;

type EightDigits = `${FourDigits}${FourDigits}`;
type FourDigits = `${OneCharacter}${OneCharacter}${OneCharacter}${OneCharacter}`;

/** Drops the lowest digits until seven are left: 123,456,789 becomes `"**|7654321"`. */
type Round<Dropped extends Tally, Kept extends Digits> = Kept extends `${EightDigits}${string}`
  ? Round<`${Dropped}*`, Drop<Kept, "*">>
  : `${Dropped}|${Kept}`;

type Drop<Number extends Digits, Count extends Tally> = Count extends `*${infer Fewer}`
  ? Number extends `${OneCharacter}${infer Higher}`
    ? Drop<Higher, Fewer>
    : ""
  : Number;

/** The smaller weight first drops as many digits as the larger has, so that their columns line up. */
export type Add<Left extends Weight, Right extends Weight> =
  `${Left} ${Right}` extends TwoWeights<infer Dropped, infer Kept, infer RightDropped, infer RightKept>
    ? Dropped extends `${RightDropped}${infer Gap}`
      ? Round<Dropped, MultiplyAdd<Drop<RightKept, Gap>, "1", Kept>>
      : Add<Right, Left>
    : never;

export type Multiply<Left extends Weight, Right extends Weight> = Zero extends Left | Right
  ? Zero
  : `${Left} ${Right}` extends TwoWeights<infer Dropped, infer Kept, infer RightDropped, infer RightKept>
    ? Round<`${Dropped}${RightDropped}`, MultiplyDigits<Kept, RightKept>>
    : never;

/** How many thousandths `Part` is of `Whole`, rounded down, as a tally. `Part` must not be noticeably the larger. */
export type Thousandths<Part extends Weight, Whole extends Weight> =
  `${Part} ${Whole}` extends TwoWeights<infer Dropped, infer Kept, infer WholeDropped, infer WholeKept>
    ? WholeDropped extends `${Dropped}${infer Gap}`
      ? DivideDigits<Drop<Kept, Gap>, WholeKept, "***">
      : TallyOf<1000>
    : never;

/** The pattern that takes two weights apart in one step. */
type TwoWeights<
  Dropped extends string,
  Kept extends string,
  OtherDropped extends string,
  OtherKept extends string,
> = `${Dropped}|${Kept} ${OtherDropped}|${OtherKept}`;
