/** The exact search: every way to place mines on the border, and then the mine total. */
import type { CountCells, FirstCell } from "../board/cells.js";
import type { AnyField } from "../board/field.js";
import type { Minus, TallyOf } from "../core/tally.js";
import type { Revealable } from "../rules/flood.js";
import type { Notes } from "./clues.js";
import type { Explore, Part } from "./explore.js";

export interface Searched<
  Safe extends string = string,
  By extends "numbers" | "total" | "gave up" = "numbers" | "total" | "gave up",
  Fuel extends string = string,
> {
  safe: Safe;
  by: By;
  fuel: Fuel;
}

/** The cells that are safe in every placement of `Total` mines. It gives up on a border of more than 400 cells. */
export type Search<
  Field extends AnyField,
  Known extends Notes,
  Total extends number,
  Fuel extends string,
  Unknown extends string = Revealable<Field["grid"]["cells"], Known["open"], Known["mines"]>,
  Border extends string = Unknown & Field["grid"]["neighborhood"][Known["open"]],
> =
  CountCells<Field["grid"], Border> extends `${TallyOf<401>}${string}`
    ? Searched<never, "gave up", Fuel>
    : Parts<Field, Known, Border, Fuel> extends [infer Found extends Part[], infer Left extends string, infer IsWhole]
      ? [ByNumbers<Found[number]>] extends [never]
        ? IsWhole extends true
          ? Searched<
              ByTotal<
                Field,
                Found,
                Exclude<Unknown, Border>,
                Minus<TallyOf<Total>, CountCells<Field["grid"], Known["mines"]>>
              >,
              "total",
              Left
            >
          : Searched<never, "gave up", Left>
        : Searched<ByNumbers<Found[number]>, "numbers", Left>
      : never;

/** `[parts, fuel left, whether that is all of them]`. */
type Parts<
  Field extends AnyField,
  Known extends Notes,
  Border extends string,
  Fuel extends string,
  Found extends Part[] = [],
> = [Border] extends [never]
  ? [Found, Fuel, true]
  : Explore<Field, Known, FirstCell<Field["grid"], Border>, Fuel> extends [infer One, infer Left extends string]
    ? One extends Part
      ? Parts<Field, Known, Exclude<Border, One["cells"]>, Left, [...Found, One]>
      : [Found, Left, false]
    : never;

type ByNumbers<One> = One extends Part ? NeverMines<One["cells"], One["counts"], One["facts"]> : never;

/** The cells that no fact makes a mine at any of `Counts`. */
type NeverMines<Cell, Counts extends string, Facts> = Cell extends string
  ? [Extract<`${Counts}${Cell}`, Facts>] extends [never]
    ? Cell
    : never
  : never;

/** The border must hold so many of the `Left` mines that the rest fit in the interior. */
type ByTotal<
  Field extends AnyField,
  Found extends Part[],
  Interior extends string,
  Left extends string,
  Allowed extends string = Fitting<Sums<Found>, Left, CountCells<Field["grid"], Interior>>,
> = EachByTotal<Found, Allowed> | ([Allowed] extends [Left] ? Interior : never);

type Fitting<Sum extends string, Left extends string, Room extends string> = Sum extends unknown
  ? Left extends `${Sum}${infer Rest}`
    ? Room extends `${Rest}${string}`
      ? Sum
      : never
    : never
  : never;

/** Every number of mines that some parts can hold together. A template adds every tally to every other. */
type Sums<Found, Sum extends string = ""> = Found extends [infer One extends Part, ...infer Others]
  ? Sums<Others, `${Sum}${One["counts"]}`>
  : Sum;

/** `Earlier` is the sums of the parts that are done. */
type EachByTotal<Found, Allowed, Earlier extends string = "", Safe extends string = never> = Found extends [
  infer One extends Part,
  ...infer Later,
]
  ? EachByTotal<
      Later,
      Allowed,
      `${Earlier}${One["counts"]}`,
      Safe | NeverMines<One["cells"], Possible<One["counts"], Sums<Later, Earlier>, Allowed>, One["facts"]>
    >
  : Safe;

/** The counts of one part that make an allowed sum with the `Others`. */
type Possible<Count extends string, Others extends string, Allowed> = Count extends unknown
  ? [`${Count}${Others}` & Allowed] extends [never]
    ? never
    : Count
  : never;
