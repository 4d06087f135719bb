/** Which cell a walk decides next. Every half-done clue multiplies the ways, so it pays to finish one before going on. */
import type { CountNearby, FirstByColumns, FirstInOrder } from "../../board/cells.js";
import type { AnyGrid, CellName } from "../../board/grid.js";
import type { ForEach } from "../../core/idioms.js";
import type { Table } from "../../core/table.js";
import type { Tally } from "../../core/tally.js";
import type { Clue } from "../logic/clues.js";

/**
 * `"reading"` takes the half-done clues in reading order. `"shortest"` takes the one with the fewest cells left, and goes
 * by columns among equals. It tries about half as many ways where clues interlock, as on a knight's grid or across a wide
 * lattice. But the order decides the rounding and the work, and so the answers of `Guess`: it is only a second try.
 */
export type WalkOrder = "reading" | "shortest";

/** The first of `Cells` for a walk in that order. */
export type FirstToWalk<Grid extends AnyGrid, Order, Cells extends CellName> = Order extends "reading"
  ? FirstInOrder<Grid, Cells>
  : FirstByColumns<Grid, Cells>;

/**
 * The first undecided cell of the first clue that is half done, or `never` if none is. `Met` is the clues that touch a
 * `Decided` cell.
 *
 *     const pending = met.unknown.difference(decided)
 *     const clue = first(met.filter((clue) => touches(clue, pending)))
 *     return first(pending.intersection(neighborhood(clue.cell)))
 *
 * If a2 touches a1 and b1, and only a1 is decided, it gives b1.
 */
export type NextCell<
  Grid extends AnyGrid,
  Order extends WalkOrder,
  Touching extends Table,
  Met extends Clue,
  Decided,
  Pending extends CellName = Exclude<Met["unknown"], Decided>,
> = Order extends "reading"
  ? FirstInOrder<Grid, Pending & Grid["neighborhood"][FirstInOrder<Grid, Touching[Pending]["cell"] & Met["cell"]>]>
  : FirstByColumns<Grid, Pending & Grid["neighborhood"][FirstByColumns<Grid, ShortestClues<Grid, Met, Pending>>]>;

/** The cells of those clues that have the fewest `Pending` cells, but at least `Count`. */
// biome-ignore format: a flat ladder
type ShortestClues<Grid extends AnyGrid, Met extends Clue, Pending extends CellName, Count extends Tally = "*"> =
  [Pending] extends [never] ? never
  : [CluesWithPending<Grid, Met, Pending, Count>] extends [never] ? ShortestClues<Grid, Met, Pending, `${Count}*`>
  : CluesWithPending<Grid, Met, Pending, Count>;

// biome-ignore format: a flat ladder
type CluesWithPending<Grid extends AnyGrid, Each extends Clue, Pending extends CellName, Count> =
  Each extends ForEach ? (CountNearby<Grid, Each["unknown"] & Pending> extends Count ? Each["cell"] : never) : never;
