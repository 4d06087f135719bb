/**
 * Arithmetic on tallies: a number is a string of that many stars.
 *
 * Adding is joining and subtracting is matching a prefix, so each is one step whatever the size of the number.
 * A tuple of the same length would cost a type for each element.
 */
import type { Next } from "./steps.generated.js";

/** A whole number as that many stars: 3 is `"***"`, and 0 is `""`. */
export type Tally = string;

/** The tally of a decimal or hex digit. */
export interface DigitTally {
  [digit: string]: string;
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

/**
 * The tally of a whole number.
 *
 *     for (const digit of String(value)) tally = tally.repeat(10) + "*".repeat(digit)
 */
export type TallyOf<
  Value extends number | string,
  Count extends string = "",
> = `${Value}` extends `${infer Digit}${infer Rest}` ? TallyOf<Rest, `${TenTimes<Count>}${DigitTally[Digit]}`> : Count;

export type AtLeast<Count extends string, Other extends string> = Count extends `${Other}${string}` ? true : false;

/** The difference, or zero where it would be negative. */
export type Minus<Count extends string, Other extends string> = Count extends `${Other}${infer Rest}` ? Rest : "";

export type Min<Count extends string, Other extends string> = Count extends `${Other}${string}` ? Other : Count;

/** The product. It takes one step for each star of `Factor`. */
export type Times<
  Count extends string,
  Factor extends string,
  Product extends string = "",
> = Factor extends `*${infer Rest}` ? Times<Count, Rest, `${Product}${Count}`> : Product;

/** A tally of up to 10,199 in decimal digits. */
export type Decimal<Count extends string> =
  Divide<Count, TenTimes<TenTimes<"*">>> extends [infer Hundreds extends string, infer Rest extends string]
    ? Divide<Rest, TenTimes<"*">> extends [infer Tens extends string, infer Ones extends string]
      ? WithHundreds<Hundreds, `${Tens extends "0" ? "" : Tens}${Divide<Ones, "*">[0]}`>
      : never
    : never;

/** The quotient as a numeral, and the remainder as a tally. */
type Divide<
  Count extends string,
  Unit extends string,
  Quotient extends string = "0",
> = Count extends `${Unit}${infer Rest}` ? Divide<Rest, Unit, Next[Quotient]> : [quotient: Quotient, remainder: Count];

/** The numeral `Hundreds * 100 + Units`. */
export type WithHundreds<Hundreds extends string, Units extends string> = Hundreds extends "0"
  ? Units
  : `${Hundreds}${Units extends Digit ? "0" : ""}${Units}`;

export type Digit = "0" | "1" | "2" | "3" | "4" | "5" | "6" | "7" | "8" | "9";

/** The number that a numeral spells. */
export type ToNumber<Numeral extends string> = Numeral extends `${infer Value extends number}` ? Value : never;
