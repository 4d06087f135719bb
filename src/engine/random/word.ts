/**
 * One step of xorshift32.
 *
 *     x ^= x << 13; x ^= x >>> 17; x ^= x << 5
 *
 * It works on hex digits, which takes a quarter of the lookups that bits would. Each shift is some whole digits, which
 * only changes which digits meet, and one bit more, which `ShiftedLeft` and `ShiftedRight` supply.
 */
import type { Table } from "../core/table.js";
import type { ShiftedLeft, ShiftedRight } from "./digits.generated.js";

/** The generator's state: 32 bits, written as eight hex digits. */
export type Word = string;

/**
 * The word after `Current`: after `"00000001"` comes `"00042021"`.
 *
 * The helpers are not conditional types, so the compiler folds them into one formula in `A` to `H` when it reads this
 * file. That takes less than half the instantiations of splitting the word again for each shift.
 */
export type NextWord<Current extends Word> =
  Current extends `${infer A}${infer B}${infer C}${infer D}${infer E}${infer F}${infer G}${infer H}`
    ? ToWord<Xorshift<[A, B, C, D, E, F, G, H]>>
    : never;

/**
 * A tuple of the eight digits of a word, most significant first. As a constraint it is only a `Table`, since to prove
 * that each digit is a string the compiler would have to follow the whole formula.
 */
type WordDigits = Table;

type Xorshift<X extends WordDigits> = XorLeft5<XorRight17<XorLeft13<X>>>;

type ToWord<X extends WordDigits> = `${X[0]}${X[1]}${X[2]}${X[3]}${X[4]}${X[5]}${X[6]}${X[7]}`;

/** `x ^ x << 13`: three digits and a bit. */
type XorLeft13<X extends WordDigits> = [
  XorLeft<X[0], X[3], X[4]>,
  XorLeft<X[1], X[4], X[5]>,
  XorLeft<X[2], X[5], X[6]>,
  XorLeft<X[3], X[6], X[7]>,
  XorLeft<X[4], X[7], "0">,
  X[5],
  X[6],
  X[7],
];

/** `x ^ x >>> 17`: four digits and a bit. */
type XorRight17<X extends WordDigits> = [
  X[0],
  X[1],
  X[2],
  X[3],
  XorRight<X[4], "0", X[0]>,
  XorRight<X[5], X[0], X[1]>,
  XorRight<X[6], X[1], X[2]>,
  XorRight<X[7], X[2], X[3]>,
];

/** `x ^ x << 5`: one digit and a bit. */
type XorLeft5<X extends WordDigits> = [
  XorLeft<X[0], X[1], X[2]>,
  XorLeft<X[1], X[2], X[3]>,
  XorLeft<X[2], X[3], X[4]>,
  XorLeft<X[3], X[4], X[5]>,
  XorLeft<X[4], X[5], X[6]>,
  XorLeft<X[5], X[6], X[7]>,
  XorLeft<X[6], X[7], "0">,
  X[7],
];

/**
 * `Target`, xored with the digit that a shift brings to its place out of `High` and `Low`.
 *
 * `ShiftedLeft[Low][High]` is the row of `Xor` for that shifted digit, so `[Target]` does the xor. The digit that gives only
 * one bit comes first. This takes three steps, where joining the digits into keys would take four.
 */
type XorLeft<Target extends string, High extends string, Low extends string> = ShiftedLeft[Low][High][Target];
type XorRight<Target extends string, High extends string, Low extends string> = ShiftedRight[High][Low][Target];
