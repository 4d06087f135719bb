/** Counting and ordering sets of cells. Nothing here depends on the order of a union, which compilers disagree on. */
import type { EvaluateNow } from "../core/idioms.js";
import type { Least, OneIf, TallyNames, Without } from "../core/names.js";
import type { Next, Previous } from "../core/steps.generated.js";
import type { Table, WithDefault } from "../core/table.js";
import type { Digit, Tally } from "../core/tally.js";
import type { AnyGrid, CellName } from "./grid.js";
import type { Line } from "./line.js";

/**
 * How many cells there are in a set that fits in one neighborhood.
 *
 * No two cells of a neighborhood have the same slot, so it is enough to count slots. The plain grid has only 512
 * sets of those, and the compiler soon has the answer for each in its cache.
 */
export type CountNearby<Grid extends AnyGrid, Cells extends CellName> = CountSlots<Grid["slot"][Cells]>;

/**
 * How many `Slots` there are: `"00" | "21"` gives `"**"`. It counts each column of slots apart. The plain grid's three
 * have only eight sets each, and so the cache saves Expert 1,000 instantiations more. Other grids have nine by nine.
 */
export type CountSlots<Slots extends string> = `${Slots}` extends PlainSlot
  ? `${CountThree<"0", Slots & `0${Mod3}`>}${CountThree<"1", Slots & `1${Mod3}`>}${CountThree<"2", Slots & `2${Mod3}`>}`
  : CountWide<Slots>;

type Mod3 = "0" | "1" | "2";
type PlainSlot = `${Mod3}${Mod3}`;

type CountThree<Column extends Mod3, Slots> = Column extends EvaluateNow
  ? `${OneIf<`${Column}0`, Slots>}${OneIf<`${Column}1`, Slots>}${OneIf<`${Column}2`, Slots>}`
  : never;

/** The same for slots of any digits. A column is counted by its rows alone, so that all columns share one cache. */
type CountWide<Slots> =
  `${InColumn<Slots, "0">}${InColumn<Slots, "1">}${InColumn<Slots, "2">}${InColumn<Slots, "3">}${InColumn<Slots, "4">}${InEdgeColumns<Slots & `${5 | 6 | 7 | 8}${Digit}`>}`;

/** Only the board's first four columns have these slots, so this is mostly the empty set, and in the cache. */
type InEdgeColumns<Slots> = [Slots] extends [never]
  ? ""
  : `${InColumn<Slots, "5">}${InColumn<Slots, "6">}${InColumn<Slots, "7">}${InColumn<Slots, "8">}`;

type InColumn<Slots, Column extends Digit> = TallyNames<RowOfSlot[Slots & `${Column}${Digit}`], "0">;

type RowOfSlot = { [Slot in `${Digit}${Digit}`]: Slot extends `${Digit}${infer Row}` ? Row : never };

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
  RowSet,
  Row extends string = "1",
  Count extends Tally = "",
> = Row extends RowSet
  ? CountRows<Grid, Stars, RowSet, Next[Row], `${Count}${Line<Stars, Row, "a", Next[Grid["lastColumn"]]>}`>
  : Row extends Grid["rows"]
    ? CountRows<Grid, Stars, RowSet, Next[Row], Count>
    : Count;

/** Those of `Cells` that are in neither of two sets. It is cheaper than to `Exclude` their union, which is a copy. */
export type Outside<Cells extends CellName, Some, Other> = Cells extends Some
  ? never
  : Cells extends Other
    ? never
    : Cells;

/** The first of `Cells` in reading order, or `never` for none. */
export type FirstInOrder<Grid extends AnyGrid, Cells extends CellName> = [Cells] extends [never]
  ? never
  : FirstInRow<Grid, Cells, Least<Grid["rowOf"][Cells], "1">>;

type FirstInRow<
  Grid extends AnyGrid,
  Cells extends CellName,
  Row extends string,
> = `${Least<ColumnsIn<Grid, Cells, Row>, "a">}${Row}`;

/** The top cell of the leftmost column that has any of `Cells`, or `never` for none. */
export type FirstByColumns<Grid extends AnyGrid, Cells extends CellName> = [Cells] extends [never]
  ? never
  : FirstInOrder<Grid, Cells & `${Least<Grid["columnOf"][Cells], "a">}${Grid["rows"]}`>;

/** The columns in which one row has a cell of the set. `&` keeps what two sets have in common. */
export type ColumnsIn<Grid extends AnyGrid, Cells extends CellName, Row extends string> = Grid["columnOf"][Cells &
  `${Grid["columns"]}${Row}`];

/** The cells of `Cell`'s neighborhood that are in `Among`, in reading order, each with a space after it. */
export type ListNearby<Grid extends AnyGrid, Cell extends CellName, Among> = Grid["shape"]["label"] extends ""
  ? ListRows<Grid["columnOf"][Cell], Grid["rowOf"][Cell], Among>
  : ListFew<Grid, Grid["neighborhood"][Cell] & Among>;

/** Takes the first cell until none is left. */
type ListFew<Grid extends AnyGrid, Cells extends CellName, Done extends string = ""> = [Cells] extends [never]
  ? Done
  : ListFew<Grid, Without<Cells, FirstInOrder<Grid, Cells>>, `${Done}${FirstInOrder<Grid, Cells>} `>;

/** On the plain grid it is quicker to try all nine. */
type ListRows<Column extends string, Row extends string, Among> = Row extends EvaluateNow
  ? `${ListThree<Column, Previous[Row], Among>}${ListThree<Column, Row, Among>}${ListThree<Column, Next[Row], Among>}`
  : never;

type ListThree<
  Column extends string,
  Row extends string,
  Among,
> = `${NameIfAmong<`${Previous[Column]}${Row}`, Among>}${NameIfAmong<`${Column}${Row}`, Among>}${NameIfAmong<`${Next[Column]}${Row}`, Among>}`;

type NameIfAmong<Cell extends CellName, Among> = Cell extends Among ? `${Cell} ` : "";

/** Any set of cells in reading order, with spaces between them: `"a2" | "c1"` gives `"c1 a2"`. */
export type ListCells<Grid extends AnyGrid, Cells extends CellName> =
  ListFromRow<Grid, Cells, Grid["rowOf"][Cells]> extends `${infer Done} ` ? Done : "";

type ListFromRow<
  Grid extends AnyGrid,
  Cells extends CellName,
  RowSet,
  Row extends string = "1",
  Done extends string = "",
> = Row extends RowSet
  ? ListFromRow<Grid, Cells, RowSet, Next[Row], `${Done}${ListRow<ColumnsIn<Grid, Cells, Row>, Row>}`>
  : Row extends Grid["rows"]
    ? ListFromRow<Grid, Cells, RowSet, Next[Row], Done>
    : Done;

type ListRow<Columns extends string, Row extends string, Start extends string = "a", Done extends string = ""> = [
  Columns,
] extends [never]
  ? Done
  : Least<Columns, Start> extends infer Column extends string
    ? ListRow<Exclude<Columns, Column>, Row, Column, `${Done}${Column}${Row} `>
    : never;
