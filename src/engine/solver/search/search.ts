/** The exact search: which cells are safe in every way to place mines on the border, and then with the mine total. */
import type { CellName } from "../../board/grid.js";
import type { ForEach } from "../../core/idioms.js";
import type { List } from "../../core/list.js";
import type { Tally } from "../../core/tally.js";
import type { FullestWalk, Unsolved, WalkBorder, Walked } from "./border.js";
import type { Part } from "./walk.js";

/** What a search found: the `safe` cells, what they were proved `by`, and how many ways it tried. */
export interface Searched<
  Safe extends CellName = CellName,
  By extends "numbers" | "total" | "gave up" = "numbers" | "total" | "gave up",
  Work extends Tally = Tally,
> {
  safe: Safe;
  by: By;
  work: Work;
}

/**
 * The cells that the numbers alone prove safe, or else those that they prove with the mine total.
 *
 *     const safe = parts.flatMap(neverMines)
 *     return safe.length ? safe : isWhole ? safeByTotal(parts) : "gave up"
 *
 * In the row `# 1 # #` either of a1 and c1 can be the mine, so the numbers prove nothing. But if there is only one
 * mine, the border holds it: the result is `Searched<"d1", "total">`.
 */
export type Search<Puzzle extends Unsolved> =
  SearchEitherOrder<Puzzle> extends infer Found extends Searched ? Found : never;

type SearchEitherOrder<Puzzle extends Unsolved> =
  SearchAlong<Puzzle, WalkBorder<Puzzle>, ""> extends Searched<never, "gave up", infer Spent>
    ? SearchAlong<Puzzle, WalkBorder<Puzzle, "shortest">, Spent>
    : SearchAlong<Puzzle, WalkBorder<Puzzle>, "">;

/** One try. `Spent` is the work of the one before it. */
// biome-ignore format: a flat ladder
type SearchAlong<Puzzle extends Unsolved, Done, Spent extends Tally> =
  Done extends Walked<infer Parts, infer IsWhole, infer Work>
    ? [SafeByNumbers<Parts>] extends [never]
      ? IsWhole extends true ? Searched<SafeByTotal<Parts, Puzzle>, "total", `${Spent}${Work}`>
        : Searched<never, "gave up", `${Spent}${Work}`>
      : Searched<SafeByNumbers<Parts>, "numbers", `${Spent}${Work}`>
    : never;

/** Every cell that the search can prove safe, by the numbers and the total together. */
export type AllSafe<Puzzle extends Unsolved> =
  FullestWalk<Puzzle> extends Walked<infer Parts, infer IsWhole>
    ? IsWhole extends true
      ? SafeByTotal<Parts, Puzzle>
      : SafeByNumbers<Parts>
    : never;

/** The cells that no placement of their own part makes a mine. `Parts` is a `List` of `Part`, here and below. */
type SafeByNumbers<Parts, Safe extends CellName = never> =
  Parts extends List<infer First extends Part, infer Later>
    ? SafeByNumbers<Later, Safe | NeverMines<First, MineCounts<First>>>
    : Safe;

/** Each number of mines that a part can hold. */
export type MineCounts<Of extends Part> = Of["ways"]["each"]["mineCounts"];

/**
 * The cells of a part that cannot be a mine while it holds any of `Counts` mines.
 *
 *     part.cells.filter((cell) => !counts.some((count) => part.canBeMine.has(count + cell)))
 *
 * If `canBeMine` is `"*b1" | "**a1" | "**c1"`, the count `"*"` gives `"a1" | "c1"`, and `"*" | "**"` gives no cell.
 */
type NeverMines<Of extends Part, Counts extends Tally, Cell extends CellName = Of["cells"]> = Cell extends ForEach
  ? [`${Counts}${Cell}` & Of["ways"]["each"]["canBeMine"]] extends [never]
    ? Cell
    : never
  : never;

/**
 * The cells that the mine total proves safe: some of each part, and the whole interior if the border must hold all the
 * mines that are left.
 */
export type SafeByTotal<Parts, Puzzle extends Unsolved, Allowed extends Tally = AllowedSums<Parts, Puzzle>> =
  EachByTotal<Parts, Allowed> | ([Allowed] extends [Puzzle["minesLeft"]] ? Puzzle["interior"] : never);

/**
 * Each number of mines that the border can hold such that the rest fit in the interior.
 *
 *     sums(parts).filter((sum) => sum <= minesLeft && minesLeft - sum <= interiorSize)
 *
 * With sums of 1 and 2, five mines left and an interior of three cells, only 2 is allowed.
 */
export type AllowedSums<Parts, Puzzle extends Unsolved, Sum extends Tally = Sums<Parts>> = Sum extends ForEach
  ? Puzzle["minesLeft"] extends `${Sum}${infer Rest}`
    ? Puzzle["interiorSize"] extends `${Rest}${string}`
      ? Sum
      : never
    : never
  : never;

/** Each number of mines that some parts can hold together: a part of 1 or 2 and a part of 3 give `"****" | "*****"`. */
export type Sums<Parts, Sum extends Tally = ""> =
  Parts extends List<infer First extends Part, infer Later> ? Sums<Later, `${Sum}${MineCounts<First>}`> : Sum;

/**
 * The safe cells of each part, once the counts that the total rules out are taken away.
 *
 *     for (const part of parts) {
 *       const possible = part.mineCounts.filter((count) => sums(otherParts).some((sum) => allowed.has(count + sum)))
 *       safe.push(...neverMines(part, possible))
 *     }
 *
 * Say that a part holds one mine on b1, or two on a1 and c1, and that the other parts hold three. If only a sum of four
 * is allowed, this part holds one, and a1 and c1 are safe. `Earlier` is the sums of the parts that are done.
 */
type EachByTotal<Parts, Allowed, Earlier extends Tally = "", Safe extends CellName = never> =
  Parts extends List<infer First extends Part, infer Later>
    ? EachByTotal<
        Later,
        Allowed,
        `${Earlier}${MineCounts<First>}`,
        Safe | NeverMines<First, PossibleCounts<MineCounts<First>, Sums<Later, Earlier>, Allowed>>
      >
    : Safe;

/** The counts of one part that make an allowed sum with the `Others`. */
type PossibleCounts<Count extends Tally, Others extends Tally, Allowed> = Count extends ForEach
  ? [`${Count}${Others}` & Allowed] extends [never]
    ? never
    : Count
  : never;
