/** Counting and ordering sets of cells. Nothing here depends on the order of a union, which compilers disagree on. */
import type { CountNames, Least, OneIf } from "../core/names.js";
import type { Next, Previous } from "../core/steps.generated.js";
import type { AnyGrid } from "./grid.js";

/**
 * How many cells there are in a set that fits in one 3×3 block, as a tally.
 *
 * Tile the board with 3×3 squares, and the cells of any block sit on nine different seats. So it is enough to count
 * seats, and since there are only 512 sets of those, the compiler soon has every answer in its cache.
 */
export type CountNearby<Grid extends AnyGrid, Cells extends string> = CountSeats<Grid["seat"][Cells]>;

export type CountSeats<Seats> = [Seats] extends [never]
  ? ""
  : `${CountThree<"0", Seats>}${CountThree<"1", Seats>}${CountThree<"2", Seats>}`;

type CountThree<
  Column extends string,
  Seats,
> = `${OneIf<`${Column}0`, Seats>}${OneIf<`${Column}1`, Seats>}${OneIf<`${Column}2`, Seats>}`;

/** How many cells there are in any set, as a tally. It walks every row that has one. */
export type CountCells<Grid extends AnyGrid, Cells extends string> = CountRows<
  Grid,
  Cells,
  Grid["rowOf"][Cells],
  "1",
  ""
>;

type CountRows<
  Grid extends AnyGrid,
  Cells extends string,
  Rows,
  Row extends string,
  Count extends string,
> = Row extends Rows
  ? CountRows<
      Grid,
      Cells,
      Rows,
      Next[Row],
      `${Count}${CountNames<ColumnsIn<Grid, Cells, Row>, "a", Next[Grid["lastColumn"]]>}`
    >
  : Row extends Grid["rows"]
    ? CountRows<Grid, Cells, Rows, Next[Row], Count>
    : Count;

/** The first of `Cells` in reading order, or `never` for none. */
export type FirstCell<Grid extends AnyGrid, Cells extends string> = [Cells] extends [never]
  ? never
  : FirstInRow<Grid, Cells, Least<Grid["rowOf"][Cells], "1">>;

type FirstInRow<
  Grid extends AnyGrid,
  Cells extends string,
  Row extends string,
> = `${Least<ColumnsIn<Grid, Cells, Row>, "a">}${Row}`;

/** The columns in which one row has a cell of the set. */
export type ColumnsIn<Grid extends AnyGrid, Cells extends string, Row extends string> = Grid["columnOf"][Cells &
  `${Grid["columns"]}${Row}`];

/** The cells of one block that are in `Among`, in reading order, each with a space after it. */
export type ListNearby<Grid extends AnyGrid, Cell extends string, Among> = ListRows<
  Grid["columnOf"][Cell],
  Grid["rowOf"][Cell],
  Among
>;

type ListRows<Column extends string, Row extends string, Among> = Row extends unknown
  ? `${ListThree<Column, Previous[Row], Among>}${ListThree<Column, Row, Among>}${ListThree<Column, Next[Row], Among>}`
  : never;

type ListThree<
  Column extends string,
  Row extends string,
  Among,
> = `${Listed<`${Previous[Column]}${Row}`, Among>}${Listed<`${Column}${Row}`, Among>}${Listed<`${Next[Column]}${Row}`, Among>}`;

type Listed<Cell extends string, Among> = Cell extends Among ? `${Cell} ` : "";
