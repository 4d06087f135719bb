/**
 * The reasoning that a no-guess board is made to yield to: one number, and two that overlap.
 *
 * It is part of the saved-game format, so it shares no rule with the hints, which may get better. It may also see the
 * mines, which turns counting into set tests: "this number needs a mine on every unknown neighbor" is true exactly
 * when all of them are mines.
 */
import type { AnyGrid } from "../board/grid.js";
import type { Previous } from "../core/steps.generated.js";

/**
 * The cells that logic settles, open or as mines, starting from `Known` with `Changed` as the latest news.
 *
 *     while (changed.size) { changed = singles(near(changed)) || pairs(stale); known = known.union(changed) }
 *
 * The open cells are the known ones that are not mines, so one set holds both.
 */
export type Settle<
  Grid extends AnyGrid,
  Mines extends string,
  Known extends string,
  Changed extends string,
  Stale extends string = never,
> = [Changed | Stale] extends [never]
  ? Known
  : SettleBurst<Grid, Mines, Known, Changed, Stale, "100"> extends [
        infer More extends string,
        infer Latest extends string,
        infer Left extends string,
      ]
    ? Settle<Grid, Mines, More, Latest, Left>
    : never;

type SettleBurst<
  Grid extends AnyGrid,
  Mines extends string,
  Known extends string,
  Changed extends string,
  Stale extends string,
  Fuel extends string,
> = Fuel extends "0"
  ? [Known, Changed, Stale]
  : [Changed] extends [never]
    ? [Stale] extends [never]
      ? [Known, never, never]
      : ByPairs<Grid, Mines, Known, Stale> extends infer Found extends string
        ? SettleBurst<Grid, Mines, Known | Found, Found, never, Previous[Fuel]>
        : never
    : BySingles<Grid, Mines, Known, Grid["neighborhood"][Changed] & Known> extends infer Seen extends Glance
      ? SettleBurst<Grid, Mines, Known | Seen["settled"], Seen["settled"], Stale | Seen["stale"], Previous[Fuel]>
      : never;

/** What one number gives: its unknown neighbors, or else itself, to be tried with a partner later. */
interface Glance<Settled extends string = string, Stale extends string = string> {
  settled: Settled;
  stale: Stale;
}

type BySingles<Grid extends AnyGrid, Mines, Known, Clue extends string> = Clue extends Mines
  ? never
  : BySingle<Mines, Clue, Unknown<Grid, Known, Clue>>;

type BySingle<Mines, Clue extends string, Cells extends string> = [Cells] extends [Mines]
  ? Glance<Cells, never>
  : [Cells & Mines] extends [never]
    ? Glance<Cells, never>
    : Glance<never, Clue>;

type Unknown<Grid extends AnyGrid, Known, Clue extends string> = Exclude<Grid["neighborhood"][Clue], Known>;

type ByPairs<Grid extends AnyGrid, Mines, Known, Clue extends string> = Clue extends unknown
  ? Partners<Grid, Mines, Known, Unknown<Grid, Known, Clue>, Grid["neighborhood"][Unknown<Grid, Known, Clue>] & Known>
  : never;

type Partners<Grid extends AnyGrid, Mines, Known, Own, Partner extends string> = Partner extends Mines
  ? never
  : ByPair<Mines, Exclude<Own, Unknown<Grid, Known, Partner>>, Exclude<Unknown<Grid, Known, Partner>, Own>>;

/** The cells that only one of two clues sees are settled if they are all mines for one, and all safe for the other. */
type ByPair<Mines, Ours, Theirs> = (Ours | Theirs) & Mines extends infer Among
  ? [Among, Ours] extends [Ours, Among]
    ? Ours | Theirs
    : [Among, Theirs] extends [Theirs, Among]
      ? Ours | Theirs
      : never
  : never;
