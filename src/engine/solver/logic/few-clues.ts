/** How many numbers the solver takes on. On a level's board it takes them all. */
import type { TallyCells } from "../../board/cells.js";
import type { AnyGrid, CellName } from "../../board/grid.js";
import type { Next } from "../../core/steps.generated.js";
import type { Tally, TallyOf } from "../../core/tally.js";
import type { Budgets } from "../budgets.js";
import type { AnySight } from "../sight.js";
import type { AtFirstSight, HiddenIn, OpenBesideHidden } from "./clues.js";
import type { DeduceRound } from "./deduce.js";

/**
 * Whether the numbers are few enough to reason from them all. Those that are settled do not count: late in a large
 * game there are thousands, but one cheap round is done with them.
 */
export type HasFewClues<Seen extends AnySight> =
  AreFew<Seen["grid"], OpenBesideHidden<Seen>> extends true ? true : AreFew<Seen["grid"], UnsettledNumbers<Seen>>;

type AreFew<Grid extends AnyGrid, Numbers extends CellName> = [Numbers] extends [TopRows<Grid, Numbers>] ? true : false;

/** The numbers beside a hidden cell that no single number proves a mine. */
type UnsettledNumbers<Seen extends AnySight> = Seen["open"] &
  Seen["grid"]["neighborhood"][Exclude<HiddenIn<Seen>, DeduceRound<Seen, AtFirstSight<Seen>>["mines"]>];

/** Whole rows of `Cells` from the top, until they hold as many as the budget. */
// biome-ignore format: a flat ladder
export type TopRows<
  Grid extends AnyGrid,
  Cells extends CellName,
  Row extends string = "1",
  Taken extends CellName = never,
  Size extends Tally = "",
> =
  [Cells] extends [Taken] ? Taken
  : Size extends `${TallyOf<Budgets["clues"]>}${string}` ? Taken
  : TopRows<
      Grid,
      Cells,
      Next[Row],
      Taken | (Cells & `${Grid["columns"]}${Row}`),
      `${Size}${TallyCells<Grid, Cells & `${Grid["columns"]}${Row}`>}`
    >;
