/**
 * Arithmetic as it is done on paper, for numbers that are too large to be tallies. It is exact.
 *
 * A template takes a string apart from the left, and a carry runs from the ones up. So digits are written ones first.
 */
import type { Next } from "./steps.generated.js";
import type { Decimal, DigitTally, Tally, TallyOf, Ten, Times } from "./tally.js";

/** A whole number with its ones first: 120 is `"021"`, and 0 is `""`. */
export type Digits = string;

export type DigitsOf<Count extends Tally> = Count extends "" ? "" : Backwards<Decimal<Count>>;

export type TallyOfDigits<Number extends Digits> = TallyOf<Backwards<Number>>;

type Backwards<Text extends string> = Text extends `${infer First}${infer Rest}` ? `${Backwards<Rest>}${First}` : "";

/** What one column of a sum leaves behind: the digit to write, and the tally to carry. */
interface SumColumn<Digit extends string = string, Carry extends Tally = Tally> {
  digit: Digit;
  carry: Carry;
}

/** A tally of 23 gives the digit `"3"` and the carry `"**"`. */
type SplitSum<
  Sum extends Tally,
  Carry extends Tally = "",
  Digit extends string = "0",
> = Sum extends `${Ten}${infer Rest}`
  ? SplitSum<Rest, `${Carry}*`>
  : Sum extends `*${infer Rest}`
    ? SplitSum<Rest, Carry, Next[Digit]>
    : SumColumn<Digit, Carry>;

/**
 * `Number * Factor + Addend`, where `Factor` is one digit. With a factor of 1 it is plain addition.
 *
 *     for (const [digit, added] of columns) {
 *       sum = digit * factor + added + carry; write(sum % 10); carry = floor(sum / 10)
 *     }
 */
export type MultiplyAdd<
  Number extends Digits,
  Factor extends string,
  Addend extends Digits,
  Carry extends Tally = "",
  Done extends Digits = "",
> = Number extends `${infer Digit}${infer Higher}`
  ? Addend extends `${infer Added}${infer HigherAdded}`
    ? SplitSum<`${Times<DigitTally[Digit], DigitTally[Factor]>}${DigitTally[Added]}${Carry}`> extends SumColumn<
        infer Written,
        infer Carried
      >
      ? MultiplyAdd<Higher, Factor, HigherAdded, Carried, `${Done}${Written}`>
      : never
    : MultiplyAdd<Number, Factor, "0", Carry, Done>
  : Carry extends ""
    ? `${Done}${Addend}`
    : MultiplyAdd<"0", Factor, Addend, Carry, Done>;

/** Long multiplication of two numbers that are not zero. Each digit of `Factors` adds a row, and settles one digit. */
export type MultiplyDigits<
  Number extends Digits,
  Factors extends Digits,
  Unsettled extends Digits = "",
  Done extends Digits = "",
> = Factors extends `${infer Factor}${infer Higher}`
  ? MultiplyAdd<Number, Factor, Unsettled> extends `${infer Settled}${infer Rest}`
    ? MultiplyDigits<Number, Higher, Rest, `${Done}${Settled}`>
    : never
  : `${Done}${Unsettled}`;
