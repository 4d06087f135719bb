/** How much work it is to count the placements on some parts, known before any of it is done. */
import type { EvaluateNow } from "../../core/idioms.js";
import type { None } from "../../core/input.js";
import type { List } from "../../core/list.js";
import type { RangeSize } from "../../core/tallies.js";
import type { Minus, Tally, TallyOf, Times } from "../../core/tally.js";
import type { MineCounts, Sums } from "../search/search.js";
import type { Part } from "../search/walk.js";

/**
 * What counting costs, fitted to instantiation counts. A histogram's width is how many numbers of mines it spans. Each
 * way of a part carries one of the part's width, and each part is weighed against one of the whole border's.
 */
export interface CountingCosts {
  /** Work for each entry of the border's histogram, to weigh it against the interior. */
  perBorderEntry: 8;
  /** Work for each entry of a part's histogram with each of the border's. */
  perPairOfEntries: 4;
  /** Products of weights that such a pair stands for, for each entry of the part's histogram. */
  productsPerPair: 50;
  /** Products that cost nothing, since the weights are then small and the compiler has seen most of them before. */
  freeProducts: 5000;
}

/**
 * The work to count `Parts`, or `None` if that is past the `Budget`.
 *
 * The row `# 1 # 1 #` is one part, whose walk tried 5 ways. It holds one or two mines, so both widths are 2, and the
 * work is 8 × 2 + (5 + 4 × 2) × 2 = 42. Its products are among the free ones.
 */
export type CountingWork<Parts, Budget extends Tally> =
  RangeSize<Sums<Parts>> extends infer BorderWidth extends Tally
    ? AddEffort<Parts, BorderWidth, InteriorEffort<BorderWidth>, Budget>
    : never;

interface Effort<Work extends Tally = Tally, Products extends Tally = Tally> {
  work: Work;
  products: Products;
}

type InteriorEffort<BorderWidth extends Tally> = Effort<Times<BorderWidth, Cost<"perBorderEntry">>, "">;
type Cost<Name extends keyof CountingCosts> = TallyOf<CountingCosts[Name]>;

// biome-ignore format: a flat ladder
type AddEffort<
  Parts,
  BorderWidth extends Tally,
  SoFar extends Effort,
  Budget extends Tally,
  Work extends Tally = `${SoFar["work"]}${Minus<SoFar["products"], Cost<"freeProducts">>}`,
> =
  Work extends `${Budget}*${string}` ? None
  : Parts extends List<infer First extends Part, infer Later>
    ? AddEffort<Later, BorderWidth, WithPart<SoFar, First["work"], RangeSize<MineCounts<First>>, BorderWidth>, Budget>
  : Work;

/**
 *     work += (tried + perPairOfEntries * borderWidth) * width
 *     products += (tried * width + productsPerPair * borderWidth) * width
 */
type WithPart<
  SoFar extends Effort,
  Tried extends Tally,
  Width extends Tally,
  BorderWidth extends Tally,
> = Tried extends EvaluateNow
  ? Effort<
      `${SoFar["work"]}${Times<`${Tried}${Times<BorderWidth, Cost<"perPairOfEntries">>}`, Width>}`,
      `${SoFar["products"]}${Times<`${Times<Tried, Width>}${Times<Cost<"productsPerPair">, BorderWidth>}`, Width>}`
    >
  : never;
