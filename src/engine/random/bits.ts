import type { ChoiceProblem, None, NonLiteralKind, NotLiteral, Refusal } from "../core/input.js";
import type { Minus, TallyOf, Times } from "../core/tally.js";
import type { BitsOfDigit, DigitOfBits } from "./digits.generated.js";
import type { NextWord, Word } from "./word.js";

/** One bit of a bit vector. */
export type Bit = "0" | "1";

/**
 * One step of xorshift32 (13, 17, 5) on a tuple of up to 32 bits, most significant first. A shorter tuple is padded
 * on the left, and the result always has 32. Zero stays zero. Bad input gives `{ problem }`.
 *
 * @example
 * ```ts
 * import type { Random } from "typesweeper";
 *
 * // After 1 comes 270369, which is odd.
 * type LastBit = Random<["1"]>[31];
 * //=> "1"
 * ```
 */
export type Random<Bits extends readonly Bit[]> =
  BitsProblem<"bits", Bits> extends infer Message extends string ? Refusal<Message> : Unpack<NextWord<Pack<Bits>>>;

export type TooManyBits<Key extends string, Count extends number> = `${Key} must be at most 32 bits, not ${Count}`;

/** A message unless `Bits` is a tuple of at most 32 literal bits. */
// biome-ignore format: a flat ladder
export type BitsProblem<Key extends string, Bits> =
  NonLiteralKind<Bits> extends infer Kind extends string ? NotLiteral<Key, Kind>
  : Bits extends readonly unknown[] ? ("32" extends keyof Bits ? TooManyBits<Key, Bits["length"]> : BitProblem<Key, Bits>)
  : ChoiceProblem<Key, Bits, never, "a tuple of bits">;

type BitProblem<Key extends string, Bits> = Bits extends readonly [infer First, ...infer Rest]
  ? ChoiceProblem<`each bit of ${Key}`, First, Bit, "'0' or '1'"> extends infer Message extends string
    ? Message
    : BitProblem<Key, Rest>
  : None;

/** A tuple of bits as a word. */
export type Pack<Bits extends readonly unknown[]> = ToDigits<`${Padding<Bits["length"]>}${BitText<Bits>}`>;

type Padding<Length extends number> = Times<"0", Minus<TallyOf<32>, TallyOf<Length>>>;

type BitText<Bits, Text extends string = ""> = Bits extends readonly [infer First extends Bit, ...infer Rest]
  ? BitText<Rest, `${Text}${First}`>
  : Text;

/** `"00011111"` gives `"1f"`. */
type ToDigits<
  Text extends string,
  HexText extends string = "",
> = Text extends `${infer A}${infer B}${infer C}${infer D}${infer Rest}`
  ? ToDigits<Rest, `${HexText}${DigitOfBits[`${A}${B}${C}${D}`]}`>
  : HexText;

/** A word as a tuple of bits. */
type Unpack<HexText extends Word, Bits extends string[] = []> = HexText extends `${infer Hex}${infer Rest}`
  ? BitsOfDigit[Hex] extends `${infer A}${infer B}${infer C}${infer D}`
    ? Unpack<Rest, [...Bits, A, B, C, D]>
    : never
  : Bits;
