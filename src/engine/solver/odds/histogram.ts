/**
 * Counts of placements, kept apart by how many mines they use. The mine total makes some counts weigh more than others.
 */
import type { Min, Minus, Tally, Times } from "../../core/tally.js";
import type { Add, Multiply, One, Weight, WeightOf, Zero } from "../../core/weight.js";

/**
 * A weight for each number of mines: the fewest as a tally, a colon, and the weights from there up. `"**:|3 |1 "` is
 * three placements of two mines, and one of three. So `*${Histogram}` has one more mine in every placement.
 */
export type Histogram = string;

/** Weights, each with a space after it. */
type Weights = string;

export type NoPlacement = ":";

/** The one way to place no mine. */
export type NoMines = `:${One} `;

type Fewest<Of extends Histogram> = Of extends `${infer Mines}:${string}` ? Mines : never;

/** The weights of a histogram from `Mines` up. Zeros fill the gap to its fewest. */
type From<Of extends Histogram, Mines extends Tally> = Of extends `${Mines}${infer Gap}:${infer Listed}`
  ? `${Times<`${Zero} `, Gap>}${Listed}`
  : never;

/** The placements of one histogram or the other. */
export type Either<Left extends Histogram, Right extends Histogram> = Left extends `${string}:`
  ? Right
  : Right extends `${string}:`
    ? Left
    : Min<Fewest<Left>, Fewest<Right>> extends infer Mines extends Tally
      ? `${Mines}:${AddEach<From<Left, Mines>, From<Right, Mines>>}`
      : never;

type AddEach<
  Left extends Weights,
  Right extends Weights,
  Done extends Weights = "",
> = Left extends `${infer First} ${infer Later}`
  ? Right extends `${infer Other} ${infer LaterOthers}`
    ? AddEach<Later, LaterOthers, `${Done}${Add<First, Other>} `>
    : `${Done}${Left}`
  : `${Done}${Right}`;

/**
 * Each placement of one histogram together with each of the other, on different cells.
 *
 *     for (const [mines, weight] of left) for (const [more, other] of right) both[mines + more] += weight * other
 */
export type Both<
  Left extends Histogram,
  Right extends Histogram,
  Done extends Histogram = NoPlacement,
> = Left extends `${infer Mines}:${infer First} ${infer Later}`
  ? Both<`${Mines}*:${Later}`, Right, Either<Done, `${Mines}${Scale<Right, First>}`>>
  : Done;

/** A histogram with every weight multiplied by `Factor`. */
type Scale<Of extends Histogram, Factor extends Weight> = Of extends `${infer Mines}:${infer Listed}`
  ? `${Mines}:${MultiplyEach<Listed, Factor>}`
  : never;

type MultiplyEach<
  Listed extends Weights,
  Factor extends Weight,
  Done extends Weights = "",
> = Listed extends `${infer First} ${infer Later}`
  ? MultiplyEach<Later, Factor, `${Done}${Multiply<First, Factor>} `>
  : Done;

/**
 * What some placements weigh in all, given what one placement of each number of mines is `Worth`.
 *
 *     for (const [mines, weight] of placements) sum += worth[mines] * weight
 */
export type Weigh<Placements extends Histogram, Worth extends Histogram> =
  Min<Fewest<Placements>, Fewest<Worth>> extends infer Mines extends Tally
    ? SumProducts<From<Worth, Mines>, From<Placements, Mines>>
    : never;

type SumProducts<
  Left extends Weights,
  Right extends Weights,
  Sum extends Weight = Zero,
> = Left extends `${infer First} ${infer Later}`
  ? Right extends `${infer Other} ${infer LaterOthers}`
    ? SumProducts<Later, LaterOthers, Add<Sum, Multiply<First, Other>>>
    : Sum
  : Sum;

/**
 * What one placement in `Own` is worth, given what it is `Worth` together with one of `Others`.
 *
 *     for (const [mines] of own) result[mines] = weigh(others.withMore(mines), worth)
 */
export type WorthOf<Own extends Histogram, Others extends Histogram, Worth extends Histogram> = WorthEach<
  Own,
  Others,
  Worth,
  `${Fewest<Own>}:`
>;

type WorthEach<
  Own extends Histogram,
  Others extends Histogram,
  Worth extends Histogram,
  Done extends Histogram,
> = Own extends `${infer Mines}:${string} ${infer Later}`
  ? WorthEach<`${Mines}*:${Later}`, Others, Worth, `${Done}${Weigh<`${Mines}${Others}`, Worth>} `>
  : Done;

/**
 * What one placement on the `Border` is worth: in how many ways the rest of `Mines` fit on `Cells` interior cells.
 *
 * That is a binomial coefficient, but only their ratios matter, and those are small. With `rest` mines in the interior,
 * one more on the border multiplies the number of ways by `rest / (cells - rest + 1)`. To do without division, each
 * weight takes the numerators of the steps before it, and the denominators of the steps after it.
 *
 * With 3 mines, 4 interior cells, and 1 to 3 mines on the border, the steps are 2/3 and 1/4. So the weights are 3×4,
 * 2×4 and 2×1, which is 12:8:2, as the binomials are 6:4:1.
 */
export type InteriorWorth<Border extends Histogram, Mines extends Tally, Cells extends Tally> = Numerators<
  Border,
  Mines,
  Cells,
  One,
  ""
>;

/** Goes up through the counts. `Listed` gathers the product so far at each, the last one first. */
type Numerators<
  Border extends Histogram,
  Mines extends Tally,
  Cells extends Tally,
  Product extends Weight,
  Listed extends Weights,
> = Border extends `${infer Used}:${string} ${infer Later}`
  ? Later extends ""
    ? Denominators<`${Product} ${Listed}`, Minus<`${Cells}${Used}`, Mines>, One, `${Used}*:`>
    : Numerators<
        `${Used}*:${Later}`,
        Mines,
        Cells,
        Multiply<Product, WeightOf<Minus<Mines, Used>>>,
        `${Product} ${Listed}`
      >
  : NoPlacement;

/** Comes down again. `Free` is how many interior cells are safe at the count that is next. */
type Denominators<
  Listed extends Weights,
  Free extends Tally,
  Product extends Weight,
  Done extends Histogram,
> = Listed extends `${infer First} ${infer Later}`
  ? Done extends `*${infer Used}:${infer Higher}`
    ? Denominators<
        Later,
        Minus<Free, "*">,
        Multiply<Product, WeightOf<Free>>,
        `${Used}:${Multiply<First, Product>} ${Higher}`
      >
    : never
  : Done;
