/**
 * Arithmetic on tallies: a number is a string of that many stars.
 *
 * Adding is joining and subtracting is matching a prefix, so each is one step whatever the size of the number.
 * A tuple of the same length would cost a type for each element.
 */
import type { ForEach, OnceKnown } from "./idioms.js";
import type { Next, SmallTallies } from "./steps.generated.js";

/** A whole number as that many stars: 3 is `"***"`, and 0 is `""`. */
export type Tally = string;

/** The tally of a decimal or hex digit. */
export interface DigitTally {
  [digit: string]: Tally;
  "0": "";
  "1": "*";
  "2": "**";
  "3": "***";
  "4": "****";
  "5": "*****";
  "6": "******";
  "7": "*******";
  "8": "********";
  "9": "*********";
  a: "**********";
  b: "***********";
  c: "************";
  d: "*************";
  e: "**************";
  f: "***************";
}

export type Twice<Text extends string> = `${Text}${Text}`;
export type TenTimes<Text extends string> = Twice<`${Text}${Text}${Text}${Text}${Text}`>;

/** The tally of a whole number. Looking the small ones up saves every game 400 instantiations. */
export type TallyOf<Value extends number | string> = Value extends ForEach
  ? string extends SmallTallies[Value]
    ? ByDigits<`${Value}`>
    : SmallTallies[Value]
  : never;

/** `for (const digit of numeral) count = count.repeat(10) + "*".repeat(digit)` */
type ByDigits<Numeral extends string, Count extends Tally = ""> = Numeral extends `${infer First}${infer Rest}`
  ? ByDigits<Rest, `${TenTimes<Count>}${DigitTally[First]}`>
  : Count;

/** Whether `Count` is more than `Limit`. */
export type Exceeds<Count extends Tally, Limit extends number> = AtLeast<Count, `${TallyOf<Limit>}*`>;

export type AtLeast<Count extends Tally, Other extends Tally> = Count extends `${Other}${string}` ? true : false;

/** The difference, or zero where it would be negative. */
export type Minus<Count extends Tally, Other extends Tally> = Count extends `${Other}${infer Rest}` ? Rest : "";

export type Min<Count extends Tally, Other extends Tally> = Count extends `${Other}${string}` ? Other : Count;

/** The product. It takes one step for each star of `Factor`. */
export type Times<Count extends Tally, Factor extends Tally, Sum extends Tally = ""> = Factor extends `*${infer Rest}`
  ? Times<Count, Rest, `${Sum}${Count}`>
  : Sum;

/** The product of two numbers, as a tally. */
export type Product<One extends number, Other extends number> = One extends OnceKnown
  ? Times<TallyOf<One>, TallyOf<Other>>
  : never;

/** A tally of up to 10,199 in decimal digits. */
export type Decimal<Count extends Tally> = `${Count extends `${Hundred}${string}`
  ? WithHundreds<Divide<Count, Hundred>["quotient"], BelowHundred<Divide<Count, Hundred>["remainder"]>>
  : BelowHundred<Count>}`;

type BelowHundred<Count extends Tally> = Count extends `${Ten}${string}`
  ? `${Divide<Count, Ten>["quotient"]}${CountDigit[Divide<Count, Ten>["remainder"]]}`
  : CountDigit[Count];

export type Ten = TenTimes<"*">;
type Hundred = TenTimes<Ten>;

/** The quotient as a numeral, and the remainder as a tally. */
type Divide<
  Count extends Tally,
  Unit extends Tally,
  Quotient extends string = "0",
> = Count extends `${Unit}${infer Rest}`
  ? Divide<Rest, Unit, Next[Quotient]>
  : { quotient: Quotient; remainder: Count };

/** The digit for a tally below ten. */
export interface CountDigit {
  [count: Tally]: string;
  "": "0";
  "*": "1";
  "**": "2";
  "***": "3";
  "****": "4";
  "*****": "5";
  "******": "6";
  "*******": "7";
  "********": "8";
  "*********": "9";
}

/** The numeral `Hundreds * 100 + Units`. */
export type WithHundreds<Hundreds extends string, Units extends string> = Hundreds extends "0"
  ? Units
  : `${Hundreds}${Units extends Digit ? "0" : ""}${Units}`;

export type Digit = "0" | "1" | "2" | "3" | "4" | "5" | "6" | "7" | "8" | "9";

/** The number that a numeral spells. */
export type ToNumber<Numeral extends string> = Numeral extends `${infer Value extends number}` ? Value : never;
