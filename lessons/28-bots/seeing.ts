// What a bot sees, and the questions that it can ask about it. The real engine has the same five, under the same names.
import type { Characters, Words } from "../13-strings/solution.js";
import type { Block } from "../20-cost/solution.js";

// A view is a table from each cell to what it shows, such as { a1: "1"; b1: "#"; c1: "F" }, of up to 16 by 16 cells.
// A set of cells is a union of names, and `never` is the empty set.

/** What a cell shows. */
export type At<View, Cell> = View[Cell & keyof View];

/** The cells that show one of the symbols `Shown`. */
export type Cells<View, Shown = string> = { [Cell in keyof View]: View[Cell] extends Shown ? Cell : never }[keyof View];

/** The neighbors that show one of them: of one cell, or of any in a set. */
export type Neighbors<View, Cell, Shown = string> = Around<Cell> & Cells<View, Shown>;

type Around<Cell> = Cell extends string ? Exclude<Block<Cell>, Cell> : never;

/** How many cells are in a set, as a number. */
export type CountCells<Set, Count extends unknown[] = []> = [FirstCell<Set>] extends [never]
  ? Count["length"]
  : CountCells<Exclude<Set, FirstCell<Set>>, [...Count, 0]>;

/** The first cell of a set, in reading order. */
export type FirstCell<Set, Later = Rows> = Later extends [infer Row extends string, ...infer Rest]
  ? [FirstInRow<Set, Row>] extends [never]
    ? FirstCell<Set, Rest>
    : FirstInRow<Set, Row>
  : never;

type FirstInRow<Set, Row extends string> = FirstOf<Set extends `${string}${Row}` ? Set : never, Row>;

type FirstOf<Set, Row extends string, Later = Columns> = [Set] extends [never]
  ? never
  : Later extends [infer Column extends string, ...infer Rest]
    ? `${Column}${Row}` extends Set
      ? `${Column}${Row}`
      : FirstOf<Set, Row, Rest>
    : never;

/** The view of a picture, in which a space stands between the rows: `"1# 11"`. */
export type ViewOf<Picture> = { [Entry in EntriesIn<Words<Picture>> as Entry[0]]: Entry[1] };

type EntriesIn<Lines> = AsEntries<{ [Y in keyof Lines]: EntriesInRow<Characters<Lines[Y]>, At<Rows, Y>> }>;
type EntriesInRow<Marks, Row> = AsEntries<{
  [X in keyof Marks]: [`${At<Columns, X> & string}${Row & string}`, Marks[X]];
}>;
type AsEntries<List> = Extract<At<List, number>, [string, unknown]>;

type Columns = Characters<"abcdefghijklmnop">;
type Rows = Words<"1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16">;
