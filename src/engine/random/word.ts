/**
 * xorshift32 on a word: 32 bits, written as eight hex digits.
 *
 *     x ^= x << 13; x ^= x >>> 17; x ^= x << 5
 *
 * Four bits to a digit means a quarter of the lookups. Each shift is some whole digits, which only changes which
 * digits meet, and one bit more, which `Left` and `Right` supply.
 */
import type { Left, Right, Xor } from "./digits.generated.js";

export type NextWord<Word extends string> = XorLeft5<XorRight17<XorLeft13<Word>>>;

/** `x ^ x << 13`: three digits and a bit. */
type XorLeft13<Word extends string> =
  Word extends `${infer A}${infer B}${infer C}${infer D}${infer E}${infer F}${infer G}${infer H}`
    ? `${XorLeft<A, D, E>}${XorLeft<B, E, F>}${XorLeft<C, F, G>}${XorLeft<D, G, H>}${XorLeft<E, H, "0">}${F}${G}${H}`
    : never;

/** `x ^ x >>> 17`: four digits and a bit. */
type XorRight17<Word extends string> =
  Word extends `${infer A}${infer B}${infer C}${infer D}${infer E}${infer F}${infer G}${infer H}`
    ? `${A}${B}${C}${D}${XorRight<E, "0", A>}${XorRight<F, A, B>}${XorRight<G, B, C>}${XorRight<H, C, D>}`
    : never;

/** `x ^ x << 5`: one digit and a bit. */
type XorLeft5<Word extends string> =
  Word extends `${infer A}${infer B}${infer C}${infer D}${infer E}${infer F}${infer G}${infer H}`
    ? `${XorLeft<A, B, C>}${XorLeft<B, C, D>}${XorLeft<C, D, E>}${XorLeft<D, E, F>}${XorLeft<E, F, G>}${XorLeft<F, G, H>}${XorLeft<G, H, "0">}${H}`
    : never;

/** `Digit`, xored with the digit that a shift brings to its place out of `High` and `Low`. */
type XorLeft<Digit extends string, High extends string, Low extends string> = Xor[`${Digit}${Left[`${High}${Low}`]}`];
type XorRight<Digit extends string, High extends string, Low extends string> = Xor[`${Digit}${Right[`${High}${Low}`]}`];
