/** Finds one safe cell by the simplest reasoning that proves any, and says why. */
import type { CountCells, FirstCell, ListNearby } from "../board/cells.js";
import type { AnyField, CountDigit, MineCount } from "../board/field.js";
import type { AnyGrid } from "../board/grid.js";
import type { Next } from "../core/steps.generated.js";
import type { TallyOf } from "../core/tally.js";
import type { Notes } from "./clues.js";
import type { Finding, IsStuck, Learn, Look } from "./deduce.js";
import type {
  Enumerate,
  FitsNumbers,
  FitsTotal,
  GaveUp,
  OnlyGuess,
  Shares,
  TouchesAll,
  TouchesNone,
} from "./reasons.js";
import type { Search, Searched } from "./search.js";

/** An object type and not an interface, so that a hover spells it out. */
export type Advice<Cell extends string | undefined = string | undefined, Reason extends string = string> = {
  cell: Cell;
  reason: Reason;
} & {};

/** The hint for a board with `Total` mines on which `Open` is open. */
export type Advise<Field extends AnyField, Open extends string, Total extends number> =
  Focus<Field["grid"], Edge<Field["grid"], Open>> extends [infer Clues extends string, infer IsAll]
    ? Ponder<Field, Notes<Open, never, Clues, never>, Total, IsAll>
    : never;

/** The open cells that touch a hidden one. */
export type Edge<Grid extends AnyGrid, Open extends string> = Open & Grid["neighborhood"][Exclude<Grid["cells"], Open>];

/** `[cells, whether that is all of them]`: whole rows from the top, until they hold 500 cells. Expert has fewer. */
type Focus<
  Grid extends AnyGrid,
  Cells extends string,
  Row extends string = "1",
  Taken extends string = never,
  Size extends string = "",
> = [Cells] extends [Taken]
  ? [Taken, true]
  : Size extends `${TallyOf<500>}${string}`
    ? [Taken, false]
    : Focus<
        Grid,
        Cells,
        Next[Row],
        Taken | (Cells & `${Grid["columns"]}${Row}`),
        `${Size}${CountCells<Grid, Cells & `${Grid["columns"]}${Row}`>}`
      >;

/** Goes on through rounds that prove only mines, up to a hundred of them. */
type Ponder<
  Field extends AnyField,
  Known extends Notes,
  Total extends number,
  IsAll,
  Rounds extends string = "0",
> = Rounds extends "100"
  ? Advice<undefined, GaveUp>
  : IsStuck<Known> extends true
    ? IsAll extends true
      ? Report<Field["grid"], Search<Field, Known, Total, TallyOf<2000>>, Total>
      : Advice<undefined, GaveUp>
    : Look<Field, Known> extends infer Found extends Finding
      ? [Found["safe"]] extends [never]
        ? Ponder<Field, Learn<Field["grid"], Known, never, Found["mines"]>, Total, IsAll, Next[Rounds]>
        : Explain<Field, Known["mines"], Found, FirstCell<Field["grid"], Found["safe"]>>
      : never;

/** Of the findings that prove `Cell`, it takes the first clue in reading order, and then the first partner. */
type Explain<
  Field extends AnyField,
  Mines,
  Found extends Finding,
  Cell extends string,
  Proofs extends Finding = Proving<Found, Cell>,
  By extends string = FirstCell<Field["grid"], Proofs["clue"]>,
  Partner extends string = FirstCell<Field["grid"], Extract<Proofs, { clue: By }>["partner"]>,
> = [Partner] extends [never]
  ? NumberAt<Field, By> extends "0"
    ? Advice<Cell, TouchesNone<By>>
    : Advice<Cell, TouchesAll<NumberAt<Field, By>, By, Enumerate<ListNearby<Field["grid"], By, Mines>>>>
  : Advice<Cell, Shares<NumberAt<Field, By>, By, NumberAt<Field, Partner>, Partner>>;

type Proving<Found extends Finding, Cell> = Found extends unknown
  ? Cell extends Found["safe"]
    ? Found
    : never
  : never;

type NumberAt<Field extends AnyField, Cell extends string> = CountDigit[MineCount<Field, Cell>];

type Report<Grid extends AnyGrid, Result, Total extends number> = Result extends Searched
  ? [Result["safe"]] extends [never]
    ? Advice<undefined, Result["by"] extends "gave up" ? GaveUp : OnlyGuess>
    : Advice<FirstCell<Grid, Result["safe"]>, Result["by"] extends "total" ? FitsTotal<Total> : FitsNumbers>
  : never;
