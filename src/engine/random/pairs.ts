import type { Area, ClickProblem, SizeProblem } from "../board/sizes.js";
import type { ChoiceProblem, FirstProblem, Refusal } from "../core/input.js";
import type { Near, OneIf, Span } from "../core/names.js";
import type { Next, Previous } from "../core/steps.generated.js";
import type { AtLeast, Minus, TallyOf, Times, Twice } from "../core/tally.js";
import type { Die } from "./die.js";
import type { Draw } from "./draw.js";
import type { AnySeed, MixSeed, SeedProblem } from "./seed.js";

/** What the first click is spared: a mine under it (`"safe"`), or any mine under or next to it (`"opening"`). */
export type FirstClickRule = "opening" | "safe";

export type FirstClickRuleProblem<Key extends string, Value> = ChoiceProblem<
  Key,
  Value,
  FirstClickRule,
  "'opening' or 'safe'"
>;

/**
 * `Count` distinct, zero-based `"x,y"` pairs, as a union, drawn uniformly from the bit stream that `Seed` starts.
 * None is `FirstClick`; with `"opening"` none is next to it either, if that leaves room. Every generated game gets
 * its mines here.
 *
 * Sides are 1 to 100. The pairs, or the cells left over, number at most 2,500. A count of zero gives the empty set,
 * `never`. Bad input gives `{ problem }`.
 *
 * @example
 * ```ts
 * import type { RandomsBitsPair } from "typesweeper";
 *
 * type Last = RandomsBitsPair<["1", "0", "1"], 2, 1, 1, [0, 0]>;
 * //=> "1,0"
 * ```
 */
export type RandomsBitsPair<
  Seed extends AnySeed,
  Width extends number,
  Height extends number,
  Count extends number,
  FirstClick extends readonly [x: number, y: number],
  Spare extends FirstClickRule = "safe",
> =
  PairsProblem<Seed, Width, Height, Count, FirstClick, Spare> extends infer Message extends string
    ? Refusal<Message>
    : SpareClick<MixSeed<Seed>, Width, Height, TallyOf<Count>, `${FirstClick[0]}`, `${FirstClick[1]}`, Spare>;

type PairsProblem<Seed, Width extends number, Height extends number, Count, FirstClick, Spare> =
  SizeProblem<Width, Height, Count, "count"> extends infer Message extends string
    ? Message
    : FirstProblem<[SeedProblem<Seed>, ClickProblem<FirstClick, Width, Height>, FirstClickRuleProblem<"spare", Spare>]>;

/** Settles which pairs are spared, and how many are then free. */
type SpareClick<
  Word extends string,
  Width extends number,
  Height extends number,
  Count extends string,
  X extends string,
  Y extends string,
  Spare,
  Opening extends string = Times<Reach<X, Width>, Reach<Y, Height>>,
> = [Spare, AtLeast<Area<Width, Height>, `${Count}${Opening}`>] extends ["opening", true]
  ? Choose<Word, Width, Height, Count, `${Near<X>},${Near<Y>}`, Minus<Area<Width, Height>, Opening>>
  : Choose<Word, Width, Height, Count, `${X},${Y}`, Minus<Area<Width, Height>, "*">>;

/** How many of a coordinate and the two beside it are on the board, as a tally. */
type Reach<At extends string, Side extends number> = Minus<"***", `${OneIf<At, "0">}${OneIf<Next[At], `${Side}`>}`>;

/** Drawing slows down as the board fills, so past half full it draws the pairs to leave out. */
type Choose<
  Word extends string,
  Width extends number,
  Height extends number,
  Count extends string,
  Spared,
  Free extends string,
> =
  AtLeast<Free, Twice<Count>> extends true
    ? Exclude<Draw<Die<Width>, Die<Height>, Word, Spared, Count>, Spared>
    : Exclude<AllPairs<Width, Height>, Draw<Die<Width>, Die<Height>, Word, Spared, Minus<Free, Count>>>;

export type AllPairs<
  Width extends number,
  Height extends number,
> = `${Span<"0", Previous[`${Width}`]>},${Span<"0", Previous[`${Height}`]>}`;
