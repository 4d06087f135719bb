/**
 * Counts of placements, kept apart by how many mines they use. The mine total makes some counts weigh more than others.
 *
 * Three encodings nest here, each a string with a file of its own:
 *
 *     Weight        "|3"           a count: 3
 *     WeightList    "|3 |1 "       some counts: 3 and 1
 *     Histogram     "**:|3 |1 "    three placements of two mines, and one of three
 */
import type { Min, Tally, Times } from "../../core/tally.js";
import type { One, Weight, Zero } from "../../core/weight.js";
import type { AddEach, MultiplyEach, SumProducts } from "./weight-list.js";

/**
 * A weight for each number of mines: the fewest as a tally, a colon, and a `WeightList` from there up. So a star in
 * front puts one more mine in every placement.
 */
export type Histogram = string;

export type NoPlacement = ":";

/** The one way to place no mine. */
export type NoMines = `:${One} `;

export type FewestMines<Of extends Histogram> = Of extends `${infer Mines}:${string}` ? Mines : never;

/** The weights of a histogram from `Mines` up. Zeros fill the gap: `"*:|3 "` from no mine up is `"| |3 "`. */
type WeightsFrom<Of extends Histogram, Mines extends Tally> = Of extends `${Mines}${infer Gap}:${infer Listed}`
  ? `${Times<`${Zero} `, Gap>}${Listed}`
  : never;

/** The placements of one histogram or the other: `":|1 "` and `"*:|3 "` give `":|1 |3 "`. */
// biome-ignore format: a flat ladder
export type AddHistograms<Some extends Histogram, Other extends Histogram> =
  Some extends `${string}:` ? Other
  : Other extends `${string}:` ? Some
  : Min<FewestMines<Some>, FewestMines<Other>> extends infer Mines extends Tally
    ? `${Mines}:${AddEach<WeightsFrom<Some, Mines>, WeightsFrom<Other, Mines>>}`
  : never;

/**
 * Each placement of one histogram together with each of the other, on different cells. Two cells that may each be a
 * mine are `":|1 |1 "` twice, and give `":|1 |2 |1 "`.
 *
 *     for (const [mines, weight] of some) for (const [more, factor] of other) product[mines + more] += weight * factor
 */
export type MultiplyHistograms<
  Some extends Histogram,
  Other extends Histogram,
  Done extends Histogram = NoPlacement,
> = Some extends `${infer Mines}:${infer First} ${infer Later}`
  ? MultiplyHistograms<`${Mines}*:${Later}`, Other, AddHistograms<Done, `${Mines}${Scale<Other, First>}`>>
  : Done;

/** A histogram with every weight multiplied by `Factor`. */
type Scale<Of extends Histogram, Factor extends Weight> = Of extends `${infer Mines}:${infer Listed}`
  ? `${Mines}:${MultiplyEach<Listed, Factor>}`
  : never;

/**
 * The sum of the products of two histograms' weights, number by number.
 *
 *     for (const [mines, weight] of placements) sum += factors[mines] * weight
 */
export type Weigh<Placements extends Histogram, Factors extends Histogram> =
  Min<FewestMines<Placements>, FewestMines<Factors>> extends infer Mines extends Tally
    ? SumProducts<WeightsFrom<Factors, Mines>, WeightsFrom<Placements, Mines>>
    : never;
