import type { OnceKnown } from "../core/idioms.js";
import type { ChoiceProblem, FirstProblem, Refusal } from "../core/input.js";
import type { Span } from "../core/names.js";
import type { SidesProblem } from "../core/range.js";
import type { Previous } from "../core/steps.generated.js";
import type { AtLeast, Minus, Product, Tally, TallyOf, Twice } from "../core/tally.js";
import type { Draw } from "./draw.js";
import type { ClickProblem, CountProblem, NeighborPairsProblem } from "./problems.js";
import type { AnySeed, MixSeed, SeedProblem } from "./seed.js";
import type { AroundClick, Spared, SparedBy } from "./spared.js";
import type { Word } from "./word.js";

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
 * its mines here. On another grid than the plain one, `Around` says which pairs are next to the click: a tuple of
 * up to eight, such as `["2,1", "1,2"]`.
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
// biome-ignore format: a flat ladder
export type RandomsBitsPair<
  Seed extends AnySeed,
  Width extends number,
  Height extends number,
  Count extends number,
  FirstClick extends readonly [x: number, y: number],
  Spare extends FirstClickRule = "safe",
  Around extends readonly string[] | "square" = "square",
> =
  SidesProblem<Width, Height> extends infer Message extends string ? Refusal<Message>
  : FirstProblem<
      CountProblem<"count", Count, Product<Width, Height>>,
      SeedProblem<Seed>,
      ClickProblem<FirstClick, Width, Height>,
      SpareProblem<Spare, Around, Width, Height>
    > extends infer Message extends string ? Refusal<Message>
  : Choose<
      Width,
      Height,
      MixSeed<Seed>,
      TallyOf<Count>,
      SparedBy<Spare, Product<Width, Height>, TallyOf<Count>, FirstClick, AroundClick<Width, Height, FirstClick, Around>>
    >;

type SpareProblem<Spare, Around, Width extends number, Height extends number> = [Around, "square"] extends [
  "square",
  Around,
]
  ? FirstClickRuleProblem<"spare", Spare>
  : FirstProblem<FirstClickRuleProblem<"spare", Spare>, NeighborPairsProblem<Around, AllPairs<Width, Height>>>;

/** Drawing slows down as the board fills, so past half full it draws the pairs to leave out. At half, it does not. */
type Choose<
  Width extends number,
  Height extends number,
  Start extends Word,
  Count extends Tally,
  Kept extends Spared,
> = Start extends OnceKnown
  ? Minus<Product<Width, Height>, Kept["size"]> extends infer Free extends Tally
    ? AtLeast<Free, Twice<Count>> extends true
      ? Exclude<Draw<Width, Height, Start, Kept["pairs"], Count>, Kept["pairs"]>
      : Exclude<AllPairs<Width, Height>, Draw<Width, Height, Start, Kept["pairs"], Minus<Free, Count>>>
    : never
  : never;

export type AllPairs<
  Width extends number,
  Height extends number,
> = `${Span<"0", Previous[`${Width}`]>},${Span<"0", Previous[`${Height}`]>}`;
