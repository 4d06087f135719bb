/** Counting and ordering sets of cells. Nothing here depends on the order of a union, which compilers disagree on. */
import type { EvaluateNow } from "../core/idioms.js";
import type { Least, OneIf } from "../core/names.js";
import type { Next, Previous } from "../core/steps.generated.js";
import type { Table, WithDefault } from "../core/table.js";
import type { Tally } from "../core/tally.js";
import type { AnyGrid, CellName } from "./grid.js";
import type { Line } from "./line.js";

/**
 * How many cells there are in a set that fits in one neighborhood.
 *
 * No two cells of a neighborhood have the same slot, so it is enough to count slots. There are only 512 sets of those,
 * and the compiler soon has the answer for each in its cache.
 */
export type CountNearby<Grid extends AnyGrid, Cells extends CellName> = CountSlots<Grid["slot"][Cells]>;

/**
 * How many of the nine slots are in `Slots`: `"00" | "21"` gives `"**"`. It counts each column of three apart. Those
 * have only eight sets each, and so the cache saves Expert 1,000 instantiations more.
 */
export type CountSlots<Slots extends string> = `${Slots}` extends EvaluateNow
  ? `${CountThree<"0", Slots & `0${Mod3}`>}${CountThree<"1", Slots & `1${Mod3}`>}${CountThree<"2", Slots & `2${Mod3}`>}`
  : never;

type Mod3 = "0" | "1" | "2";

type CountThree<Column extends Mod3, Slots> = Column extends EvaluateNow
  ? `${OneIf<`${Column}0`, Slots>}${OneIf<`${Column}1`, Slots>}${OneIf<`${Column}2`, Slots>}`
  : never;

/**
 * How many cells there are in any set. It draws them as stars, and every other cell as nothing, which makes a tally.
 * That saves Expert 2,300 instantiations over testing each cell. A row with none of them is skipped.
 */
export type TallyCells<Grid extends AnyGrid, Cells extends CellName> = CountRows<
  Grid,
  WithDefault<{ [Cell in Cells]: "*" }, "">,
  Grid["rowOf"][Cells]
>;

type CountRows<
  Grid extends AnyGrid,
  Stars extends Table,
  Rows,
  Row extends string = "1",
  Count extends Tally = "",
> = Row extends Rows
  ? CountRows<Grid, Stars, Rows, Next[Row], `${Count}${Line<Stars, Row, "a", Next[Grid["lastColumn"]]>}`>
  : Row extends Grid["rows"]
    ? CountRows<Grid, Stars, Rows, Next[Row], Count>
    : Count;

/** The first of `Cells` in reading order, or `never` for none. */
export type FirstInOrder<Grid extends AnyGrid, Cells extends CellName> = [Cells] extends [never]
  ? never
  : FirstInRow<Grid, Cells, Least<Grid["rowOf"][Cells], "1">>;

type FirstInRow<
  Grid extends AnyGrid,
  Cells extends CellName,
  Row extends string,
> = `${Least<ColumnsIn<Grid, Cells, Row>, "a">}${Row}`;

/** The columns in which one row has a cell of the set. `&` keeps what two sets have in common. */
export type ColumnsIn<Grid extends AnyGrid, Cells extends CellName, Row extends string> = Grid["columnOf"][Cells &
  `${Grid["columns"]}${Row}`];

/** The cells of `Cell`'s neighborhood that are in `Among`, in reading order, each with a space after it. */
export type ListNearby<Grid extends AnyGrid, Cell extends CellName, Among> = ListRows<
  Grid["columnOf"][Cell],
  Grid["rowOf"][Cell],
  Among
>;

type ListRows<Column extends string, Row extends string, Among> = Row extends EvaluateNow
  ? `${ListThree<Column, Previous[Row], Among>}${ListThree<Column, Row, Among>}${ListThree<Column, Next[Row], Among>}`
  : never;

type ListThree<
  Column extends string,
  Row extends string,
  Among,
> = `${Listed<`${Previous[Column]}${Row}`, Among>}${Listed<`${Column}${Row}`, Among>}${Listed<`${Next[Column]}${Row}`, Among>}`;

type Listed<Cell extends CellName, Among> = Cell extends Among ? `${Cell} ` : "";

/** Any set of cells in reading order, with spaces between them: `"a2" | "c1"` gives `"c1 a2"`. */
export type ListCells<Grid extends AnyGrid, Cells extends CellName> =
  ListFromRow<Grid, Cells, Grid["rowOf"][Cells]> extends `${infer List} ` ? List : "";

type ListFromRow<
  Grid extends AnyGrid,
  Cells extends CellName,
  Rows,
  Row extends string = "1",
  List extends string = "",
> = Row extends Rows
  ? ListFromRow<Grid, Cells, Rows, Next[Row], `${List}${ListRow<ColumnsIn<Grid, Cells, Row>, Row>}`>
  : Row extends Grid["rows"]
    ? ListFromRow<Grid, Cells, Rows, Next[Row], List>
    : List;

type ListRow<Columns extends string, Row extends string, From extends string = "a", List extends string = ""> = [
  Columns,
] extends [never]
  ? List
  : Least<Columns, From> extends infer Column extends string
    ? ListRow<Exclude<Columns, Column>, Row, Column, `${List}${Column}${Row} `>
    : never;
