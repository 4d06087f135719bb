/** A placement on some cells counts once for each way to complete it, with the rest of the mines on the other cells. */
import type { Minus, Tally } from "../../core/tally.js";
import type { Multiply, One, Weight, WeightOf } from "../../core/weight.js";
import type { FewestMines, Histogram, NoPlacement, Weigh } from "./histogram.js";
import type { WeightList } from "./weight-list.js";

/**
 * For each number of mines: in how many ways a placement of that many can be completed. Only the ratios matter. In
 * `"*:|6 |4 "`, one of one mine has 6 completions, and one of two has 4.
 */
export type Completions = Histogram;

/**
 * The completions of a placement in `Here`, given those that it has together with one `Elsewhere`. If two placements of
 * one mine lie elsewhere, and `Together` is `"*:|6 |4 "`, then no mine here has 2 × 6, and one mine has 2 × 4.
 *
 *     for (const [mines] of here) result[mines] = weigh(elsewhere.withMore(mines), together)
 */
export type CompletionsOf<
  Here extends Histogram,
  Elsewhere extends Histogram,
  Together extends Completions,
  Done extends Completions = `${FewestMines<Here>}:`,
> = Here extends `${infer Mines}:${string} ${infer Later}`
  ? CompletionsOf<`${Mines}*:${Later}`, Elsewhere, Together, `${Done}${Weigh<`${Mines}${Elsewhere}`, Together>} `>
  : Done;

/**
 * The completions of a placement `OnBorder`: in how many ways the rest of `Mines` fit on `Cells` interior cells.
 *
 * That is a binomial coefficient, but only their ratios matter, and those are small. With `rest` mines in the interior,
 * one more on the border multiplies the number of ways by `rest / (cells - rest + 1)`. To do without division, each
 * weight takes the numerators of the steps before it, and the denominators of the steps after it.
 *
 * With 3 mines, 4 interior cells, and 1 to 3 mines on the border, the steps are 2/3 and 1/4. So the weights are 3×4,
 * 2×4 and 2×1, which is 12:8:2, as the binomials are 6:4:1.
 */
export type InteriorCompletions<OnBorder extends Histogram, Mines extends Tally, Cells extends Tally> = Numerators<
  OnBorder,
  Mines,
  Cells
>;

/** Goes up through the counts. `Listed` gathers the product so far at each, the last one first. */
type Numerators<
  OnBorder extends Histogram,
  Mines extends Tally,
  Cells extends Tally,
  Product extends Weight = One,
  Listed extends WeightList = "",
> = OnBorder extends `${infer Used}:${string} ${infer Later}`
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
  Listed extends WeightList,
  Free extends Tally,
  Product extends Weight,
  Done extends Completions,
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
