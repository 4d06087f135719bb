/**
 * Counts of placements. The types keep seven digits of each, so the mirror rounds just as they do, and adds in the same
 * order. Exact numbers would be simpler, but then the twins could part ways over two guesses that are nearly equal.
 */

const KEPT_DIGITS = 7;
const DIVIDED_DIGITS = 4;
const FIRST_INEXACT = 10n ** BigInt(KEPT_DIGITS);

/** The place of the last of a weight's leading `digits`: 1, 10, 100 and so on. */
const unitOf = (weight: bigint, digits: number): bigint => 10n ** BigInt(Math.max(`${weight}`.length - digits, 0));

const roundDown = (weight: bigint): bigint =>
  weight < FIRST_INEXACT ? weight : weight - (weight % unitOf(weight, KEPT_DIGITS));

export const add = (left: bigint, right: bigint): bigint => roundDown(left + right);
export const multiply = (left: bigint, right: bigint): bigint => roundDown(left * right);

/** How many thousandths `part` is of `whole`, by their leading digits, rounded down. */
export function thousandths(part: bigint, whole: bigint): number {
  const unit = unitOf(whole, DIVIDED_DIGITS);
  return Number(((part / unit) * 1000n) / (whole / unit));
}

/** A weight for each number of mines. The array has holes, which `forEach`, `map` and `reduce` skip. */
export type Histogram = readonly bigint[];

export const NO_MINES: Histogram = [1n];

/** The placements of one histogram or the other. */
export function addHistograms(left: Histogram, right: Histogram): Histogram {
  const sum = left.slice();
  right.forEach((weight, mines) => {
    sum[mines] = add(sum[mines] ?? 0n, weight);
  });
  return sum;
}

/** The same placements, each with `more` mines. */
export const withMore = (placements: Histogram, more: number): Histogram =>
  placements.length > 0 ? new Array<bigint>(more).concat(placements) : placements;

/** Each placement of one histogram together with each of the other, on different cells. */
export const multiplyHistograms = (left: Histogram, right: Histogram): Histogram =>
  left.reduce<Histogram>(
    (sum, weight, mines) =>
      addHistograms(
        sum,
        withMore(
          right.map((other) => multiply(weight, other)),
          mines,
        ),
      ),
    [],
  );

/** The sum of the products of two histograms' weights, number by number. */
export const weigh = (placements: Histogram, factors: Histogram): bigint =>
  placements.reduce((sum, weight, mines) => add(sum, multiply(factors[mines] ?? 0n, weight)), 0n);

/** In how many ways a placement `here` can be completed, given those `factors` for it together with one of `others`. */
export const completionsOf = (here: Histogram, others: Histogram, factors: Histogram): Histogram =>
  here.map((_, mines) => weigh(withMore(others, mines), factors));

/**
 * The completions of a placement on the `border`: in proportion to the ways that the other `mines` fit on `cells` cells.
 */
export function interiorCompletions(border: Histogram, mines: number, cells: number): Histogram {
  const fewest = border.findIndex(Boolean);
  const factors: bigint[] = [];
  for (let used = fewest, product = 1n; used < border.length; used++) {
    factors[used] = product;
    product = multiply(product, BigInt(Math.max(mines - used, 0)));
  }
  for (let used = border.length - 1, product = 1n; used >= fewest; used--) {
    factors[used] = multiply(factors[used] ?? 0n, product);
    product = multiply(product, BigInt(Math.max(cells + used - mines, 0)));
  }
  return factors;
}
