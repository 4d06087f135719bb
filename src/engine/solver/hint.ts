/** Finds one safe cell by the simplest reasoning that proves any, and says why. */
import type { FirstInOrder, TallyCells } from "../board/cells.js";

import type { AnyGrid, CellName } from "../board/grid.js";
import type { Limits } from "../core/limits.js";
import type { Next } from "../core/steps.generated.js";
import type { Tally, TallyOf } from "../core/tally.js";
import type { AtFirstSight, Knowledge, OpenBesideHidden, Sight } from "./logic/clues.js";
import type { DeduceRound, Finding, IsStuck, Learn } from "./logic/deduce.js";
import type { Explain } from "./logic/explain.js";
import type { FitsNumbers, FitsTotal, GaveUp, OnlyGuess } from "./reasons.js";
import type { UnsolvedOf } from "./search/border.js";
import type { Search, Searched } from "./search/search.js";

/** An object type and not an interface, so that a hover spells it out. */
export type Advice<Cell extends CellName | undefined = CellName | undefined, Reason extends string = string> = {
  cell: Cell;
  reason: Reason;
} & {};

/** The hint for what a player sees. */
export type FindHint<Seen extends Sight> = HintFrom<
  Seen,
  AtFirstSight<Seen["open"], LimitClues<Seen["field"]["grid"], CellsToRead<Seen>>>
>;

type CellsToRead<Seen extends Sight> = OpenBesideHidden<Seen["field"]["grid"], Seen["open"]>;

/** Whether the solver can take on all the numbers that touch a hidden cell. On Expert it always can. */
export type HasFewClues<Seen extends Sight> =
  CellsToRead<Seen> extends LimitClues<Seen["field"]["grid"], CellsToRead<Seen>> ? true : false;

/** Whole rows of `Cells` from the top, until they are past the limit. */
type LimitClues<
  Grid extends AnyGrid,
  Cells extends CellName,
  Row extends string = "1",
  Taken extends CellName = never,
  Size extends Tally = "",
> = [Cells] extends [Taken]
  ? Taken
  : Size extends `${TallyOf<Limits["clues"]>}${string}`
    ? Taken
    : LimitClues<
        Grid,
        Cells,
        Next[Row],
        Taken | (Cells & `${Grid["columns"]}${Row}`),
        `${Size}${TallyCells<Grid, Cells & `${Grid["columns"]}${Row}`>}`
      >;

/**
 * Goes on through rounds that prove only mines. `Earlier` keeps their findings, for the explanation.
 *
 *     while (!isStuck(known)) {
 *       found = deduceRound(known); if (found.safe) return explain(found); known = learn(known, found)
 *     }
 *     return search(known)
 */
type HintFrom<
  Seen extends Sight,
  Known extends Knowledge,
  Earlier extends Finding = never,
  Rounds extends string = "0",
> = Rounds extends `${Limits["rounds"]}`
  ? Advice<undefined, GaveUp>
  : IsStuck<Known> extends true
    ? HasFewClues<Seen> extends true
      ? FromSearch<Seen, Search<UnsolvedOf<Seen["field"], Known, Seen["total"]>>>
      : Advice<undefined, GaveUp>
    : DeduceRound<Seen["field"], Known> extends infer Found extends Finding
      ? [Found["safe"]] extends [never]
        ? HintFrom<Seen, Learn<Seen["field"]["grid"], Known, never, Found["mines"]>, Earlier | Found, Next[Rounds]>
        : FromFindings<Seen, FirstInOrder<Seen["field"]["grid"], Found["safe"]>, Found, Earlier>
      : never;

type FromFindings<Seen extends Sight, Cell extends CellName, Found extends Finding, Earlier extends Finding> = Advice<
  Cell,
  Explain<Seen, Cell, Found, Earlier>
>;

type FromSearch<Seen extends Sight, Result extends Searched> = [Result["safe"]] extends [never]
  ? Advice<undefined, Result["by"] extends "gave up" ? GaveUp : OnlyGuess>
  : Advice<
      FirstInOrder<Seen["field"]["grid"], Result["safe"]>,
      Result["by"] extends "total" ? FitsTotal<Seen["total"]> : FitsNumbers
    >;
