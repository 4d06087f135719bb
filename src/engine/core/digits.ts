/**
 * Arithmetic as it is done on paper, for numbers that are too large to be tallies. It is exact.
 *
 * A template takes a string apart from the left, and a carry runs from the ones up. So digits are written ones first.
 */
import type { Next } from "./steps.generated.js";
import type { Table } from "./table.js";
import type { CountDigit, Decimal, Digit, DigitTally, Tally, TallyOf, Ten, Times } from "./tally.js";

/** A whole number with its ones first: 120 is `"021"`, and 0 is `""`. */
export type Digits = string;

export type DigitsOf<Count extends Tally> = Count extends "" ? "" : Backwards<Decimal<Count>>;

export type TallyOfDigits<Number extends Digits> = TallyOf<Backwards<Number>>;

type Backwards<Text extends string> = Text extends `${infer First}${infer Rest}` ? `${Backwards<Rest>}${First}` : "";

/** What one column of a sum leaves behind: the digit to write, and the tally to carry. */
interface SumColumn<Ones extends string = string, Carry extends Tally = Tally> {
  digit: Ones;
  carry: Carry;
}

/** A tally of 23 gives the digit `"3"` and the carry `"**"`. */
type SplitSum<
  Sum extends Tally,
  Carry extends Tally = "",
  Ones extends string = "0",
> = Sum extends `${Ten}${infer Rest}`
  ? SplitSum<Rest, `${Carry}*`>
  : Sum extends `*${infer Rest}`
    ? SplitSum<Rest, Carry, Next[Ones]>
    : SumColumn<Ones, Carry>;

/** To the right of the ones there is nothing to write, and nothing to carry. */
type NoColumn = SumColumn<"", "">;

/** A row of the times table: for each digit, its product with `Factor` as a tally. */
type TimesTableRow<Factor extends string> = { [Each in Digit]: Times<DigitTally[Factor], DigitTally[Each]> };

/**
 * `Number * Factor + Addend`, where `Factor` is one digit. With a factor of 1 it is plain addition.
 *
 *     for (const [digit, added] of columns) {
 *       sum = digit * factor + added + carry; write(sum % 10); carry = floor(sum / 10)
 *     }
 */
export type MultiplyAdd<Number extends Digits, Factor extends string, Addend extends Digits> = AddColumns<
  Number,
  TimesTableRow<Factor>,
  Addend
>;

/**
 * The odds spend much of their time here. So a column is handed on whole, as `Last`, and its digit is written a step
 * late: to take it apart with `infer` would cost half as much again.
 */
// biome-ignore format: a flat ladder
type AddColumns<Number extends Digits, Products extends Table, Addend extends Digits, Last extends SumColumn = NoColumn, Done extends Digits = ""> =
  Number extends `${infer First}${infer Higher}`
    ? Addend extends `${infer Added}${infer HigherAdded}`
      ? AddColumns<Higher, Products, HigherAdded, SplitSum<`${Products[First]}${DigitTally[Added]}${Last["carry"]}`>, `${Done}${Last["digit"]}`>
    : AddColumns<Higher, Products, "", SplitSum<`${Products[First]}${Last["carry"]}`>, `${Done}${Last["digit"]}`>
  : Last["carry"] extends "" ? `${Done}${Last["digit"]}${Addend}`
  : Addend extends "" ? `${Done}${Last["digit"]}${CountDigit[Last["carry"]]}`
  : AddColumns<"0", Products, Addend, Last, Done>;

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
