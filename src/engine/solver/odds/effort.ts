/** How much work it is to count the placements on some parts, known before any of it is done. */
import type { EvaluateNow } from "../../core/idioms.js";
import type { None } from "../../core/input.js";
import type { List } from "../../core/list.js";
import type { Table } from "../../core/table.js";
import type { Largest, RangeSize } from "../../core/tallies.js";
import type { Minus, Tally, TallyOf, Times } from "../../core/tally.js";
import type { MineCounts, Sums } from "../search/search.js";
import type { Part } from "../search/walk.js";
import type { ByTokens, Step, Tokens } from "../search/ways.js";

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
  /** More mines make longer weights. In a close estimate a product counts once for each 6 mines of its part past 12. */
  freeMines: 12;
  minesPerFactor: 6;
  /** In a close estimate, the products that it stands for to weigh one entry of a cell's histogram. */
  productsPerCellEntry: 60;
}

/**
 * The work to count `Parts`, or `None` if that is past the `Budget`.
 *
 * The row `# 1 # 1 #` is one part, whose walk tried 5 ways. It holds one or two mines, so both widths are 2, and the
 * work is 8 × 2 + (5 + 4 × 2) × 2 = 42. Its products are among the free ones.
 */
export type CountingWork<Parts, Budget extends Tally, How extends Estimate = "rough"> =
  RangeSize<Sums<Parts>> extends infer BorderWidth extends Tally
    ? AddEffort<Parts, How, BorderWidth, InteriorEffort<BorderWidth>, Budget>
    : never;

/** A rough estimate takes every way to be as wide as its part. A close one looks at each, which is itself some work. */
export type Estimate = "rough" | "close";

interface Effort<Work extends Tally = Tally, Products extends Tally = Tally> {
  work: Work;
  products: Products;
}

type InteriorEffort<BorderWidth extends Tally> = Effort<Times<BorderWidth, CountingCost<"perBorderEntry">>, "">;
type CountingCost<Name extends keyof CountingCosts> = TallyOf<CountingCosts[Name]>;

// biome-ignore format: a flat ladder
type AddEffort<
  Parts,
  How extends Estimate,
  BorderWidth extends Tally,
  SoFar extends Effort,
  Budget extends Tally,
  Work extends Tally = `${SoFar["work"]}${Minus<SoFar["products"], CountingCost<"freeProducts">>}`,
> =
  Work extends `${Budget}*${string}` ? None
  : Parts extends List<infer First extends Part, infer Later>
    ? AddEffort<Later, How, BorderWidth, WithPart<SoFar, First, How, RangeSize<MineCounts<First>>, BorderWidth>, Budget>
  : Work;

/**
 *     work += (part.work + perPairOfEntries * borderWidth) * width
 *     products += productsOf(part) + productsPerPair * borderWidth * width
 */
type WithPart<
  SoFar extends Effort,
  Of extends Part,
  How extends Estimate,
  Width extends Tally,
  BorderWidth extends Tally,
> = Width extends EvaluateNow
  ? Effort<
      `${SoFar["work"]}${Times<`${Of["work"]}${Times<BorderWidth, CountingCost<"perPairOfEntries">>}`, Width>}`,
      `${SoFar["products"]}${ProductsOf<Of, How, Width>}${Times<Times<CountingCost<"productsPerPair">, BorderWidth>, Width>}`
    >
  : never;

/** Each way multiplies the placements that reach it by those that finish it. */
type ProductsOf<Of extends Part, How extends Estimate, Width extends Tally> = How extends "rough"
  ? Times<Times<Of["work"], Width>, Width>
  : `${Times<ProductsOfSteps<Of["steps"], Width>, LengthFactor<ManyMines<Of>>>}${ProductsOfCells<Of, Width>}`;

type ManyMines<Of extends Part> = Minus<Largest<MineCounts<Of>>, CountingCost<"freeMines">>;

type ProductsOfCells<Of extends Part, Width extends Tally> = Times<
  Times<Of["length"], Width>,
  CountingCost<"productsPerCellEntry">
>;

/** `Math.max(Math.ceil(mines / minesPerFactor), 1)` */
// biome-ignore format: a flat ladder
type LengthFactor<Mines extends Tally, Factor extends Tally = "*"> =
  Mines extends `${CountingCost<"minesPerFactor">}*${infer Rest}` ? LengthFactor<`*${Rest}`, `${Factor}*`> : Factor;

// biome-ignore format: a flat ladder
type ProductsOfSteps<Steps, Width extends Tally, Sum extends Tally = ""> =
  Steps extends List<infer Now extends Step, infer Earlier>
    ? ProductsOfSteps<Earlier, Width, `${Sum}${ProductsOfWays<Now["before"]["list"], ByTokens<Now["before"]["each"]>, Width>}`>
    : Sum;

type ProductsOfWays<ToDo, Each extends Table, Width extends Tally, Sum extends Tally = ""> =
  ToDo extends List<infer Reached extends Tokens, infer Later>
    ? ProductsOfWays<Later, Each, Width, `${Sum}${ProductsOfWay<RangeSize<Each[Reached]["mineCounts"]>, Width>}`>
    : Sum;

/** The two histograms of a way make up that of its part. So if one spans 2 of the part's 8, the other spans at most 7. */
type ProductsOfWay<WayWidth extends Tally, Width extends Tally> = Times<WayWidth, Minus<`${Width}*`, WayWidth>>;
