/**
 * From a seed to the generator's first word. This is part of the saved-game format: see docs/saved-games.md.
 *
 * xorshift is linear, so seeds that differ by a bit would give related boards. Shuffling the digits between steps
 * breaks that.
 */
import type { OnceKnown } from "../core/idioms.js";
import type { IsWhole, MustBe, None, NonLiteralKind, NotLiteral, Quote } from "../core/input.js";
import type { Limits } from "../core/limits.js";
import type { Characters500, LongerThan } from "../core/text.js";
import type { Bit, BitsProblem, Pack } from "./bits.js";
import type { Ascii, Shuffle, Xor } from "./digits.generated.js";
import type { NextWord, Word } from "./word.js";

export type AnySeed = number | string | readonly Bit[];

/** The first 32 bits of the golden ratio's fraction. Any word but zero would do. */
type Golden = "9e3779b9";

/**
 * The word that a valid seed starts the generator from. A number is the same seed as its decimal text.
 *
 *     for (const character of text) word = stir(word ^ code(character) << 24)
 *     return stir(stir(stir(word))) || golden
 */
export type MixSeed<Seed> = Seed extends OnceKnown ? NotZero<Stir<Stir<Stir<Absorb<Seed>>>>> : never;

type Absorb<Seed> = Seed extends number | string
  ? AbsorbText<`${Seed}`, Golden>
  : Seed extends readonly unknown[]
    ? Pack<Seed>
    : never;

type AbsorbText<Text extends string, Current extends Word> = Text extends `${infer Character}${infer Rest}`
  ? AbsorbText<Rest, Stir<XorHighByte<Current, Ascii[Character]>>>
  : Current;

/** `current ^ byte << 24`, where `Byte` is two hex digits. */
type XorHighByte<
  Current extends Word,
  Byte extends string,
> = `${Byte}${Current}` extends `${infer High}${infer Low}${infer A}${infer B}${infer Rest}`
  ? `${Xor[A][High]}${Xor[B][Low]}${Rest}`
  : never;

/** One step of the generator, then each digit through `Shuffle`. */
export type Stir<Current extends Word> = Current extends OnceKnown ? Shuffled<NextWord<Current>> : never;

type Shuffled<Current extends Word> =
  Current extends `${infer A}${infer B}${infer C}${infer D}${infer E}${infer F}${infer G}${infer H}`
    ? `${Shuffle[A]}${Shuffle[B]}${Shuffle[C]}${Shuffle[D]}${Shuffle[E]}${Shuffle[F]}${Shuffle[G]}${Shuffle[H]}`
    : never;

/** From zero, xorshift gives only zeros. */
type NotZero<Current extends Word> = Current extends "00000000" ? Golden : Current;

export type SeedKinds = "a whole number, printable ASCII text or a tuple of bits";
export type SeedTooLong = `seed must be at most ${Limits["seedText"]} characters long`;

/** A message unless `Seed` is valid. */
// biome-ignore format: a flat ladder
export type SeedProblem<Seed> =
  NonLiteralKind<Seed> extends infer Kind extends string ? NotLiteral<"seed", Kind>
  : Seed extends readonly unknown[] ? BitsProblem<"seed", Seed>
  : Seed extends string ? TextProblem<Seed>
  : IsWhole<Seed> extends true ? None
  : MustBe<"seed", SeedKinds, Quote<Seed>>;

// biome-ignore format: a flat ladder
type TextProblem<Seed extends string> =
  LongerThan<Seed, Characters500> extends true ? SeedTooLong
  : IsPrintable<Seed> extends true ? None
  : MustBe<"seed", SeedKinds, Quote<Seed>>;

type IsPrintable<Text extends string> = Text extends `${infer Character}${infer Rest}`
  ? string extends Ascii[Character]
    ? false
    : IsPrintable<Rest>
  : true;
