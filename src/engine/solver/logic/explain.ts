/** Puts a finding into words. */
import type { FirstInOrder, ListNearby } from "../../board/cells.js";
import type { AnyGrid, CellName } from "../../board/grid.js";
import type { ForEach } from "../../core/idioms.js";
import type { IsUnion } from "../../core/input.js";
import type { CannotShare, Enumerate, HasNoOtherRoom, ProvedBy, Shares, TouchesAll, TouchesNone } from "../reasons.js";
import type { AnySight, NumberAt } from "../sight.js";
import type { Finding } from "./deduce.js";

/**
 * Why `Cell` is safe, by one of the findings in `Found`. `Earlier` is the findings that proved mines on the way. If the
 * reason leans on such a mine and the player has not flagged it, a bracket says why it is one.
 */
export type Explain<
  Seen extends AnySight,
  Cell extends CellName,
  Found extends Finding,
  Earlier extends Finding,
  Proof extends Finding = FirstProof<Seen["grid"], Found, Cell>,
> = `${WhySafe<Seen, Proof, Earlier["mines"]>}${WhyMines<Seen, Earlier, UnflaggedMines<Seen, Proof, Earlier["mines"]>>}`;

/** Those of `Mines` that touch a number of the proof, and have no flag. */
type UnflaggedMines<Seen extends AnySight, Proof extends Finding, Mines> = Exclude<
  Seen["grid"]["neighborhood"][Proof["clue"] | Proof["partner"]] & Mines,
  Seen["flags"]
>;

/** Of the findings that prove `Cell`, it takes the first clue in reading order, and then the first partner. */
type FirstProof<
  Grid extends AnyGrid,
  Found extends Finding,
  Cell extends CellName,
  Proofs extends Finding = Proving<Found, Cell>,
  ByFirst extends Finding = Extract<Proofs, { clue: FirstInOrder<Grid, Proofs["clue"]> }>,
> = Extract<ByFirst, { partner: FirstInOrder<Grid, ByFirst["partner"]> }>;

type Proving<Each extends Finding, Cell> = Each extends ForEach
  ? Cell extends Each["safe"] | Each["mines"]
    ? Each
    : never
  : never;

type WhySafe<Seen extends AnySight, Proof extends Finding, Mines, By extends CellName = Proof["clue"]> = [
  Proof["partner"],
] extends [never]
  ? NumberAt<Seen, By> extends "0"
    ? TouchesNone<By>
    : TouchesAll<NumberAt<Seen, By>, By, Enumerate<ListNearby<Seen["grid"], By, Mines>>>
  : Shares<NumberAt<Seen, By>, By, NumberAt<Seen, Proof["partner"]>, Proof["partner"]>;

/**
 * Why `Mines` are mines, in a bracket. One finding is spelt out. Of several it names only the numbers, since a longer
 * line would push the board out of the hover's box.
 */
type WhyMines<
  Seen extends AnySight,
  Found extends Finding,
  Mines extends CellName,
  Proofs extends Finding = Mines extends ForEach ? FirstProof<Seen["grid"], Found, Mines> : never,
> = [Mines] extends [never]
  ? ""
  : true extends IsUnion<Proofs>
    ? ` (${ProvedBy<Enumerate<InOrder<Seen["grid"], Proofs["clue"] | Proofs["partner"]>>>})`
    : ` (${ByOneProof<Seen, Proofs, Mines>})`;

/** Some cells in reading order, each with a space after it. */
type InOrder<Grid extends AnyGrid, Cells extends CellName, Done extends string = ""> = [Cells] extends [never]
  ? Done
  : InOrder<Grid, Exclude<Cells, FirstInOrder<Grid, Cells>>, `${Done}${FirstInOrder<Grid, Cells>} `>;

type ByOneProof<
  Seen extends AnySight,
  Proof extends Finding,
  Mines extends CellName,
  Named extends string = Enumerate<InOrder<Seen["grid"], Mines>>,
> = [Proof["partner"]] extends [never]
  ? HasNoOtherRoom<Named, NumberAt<Seen, Proof["clue"]>, Proof["clue"]>
  : CannotShare<Named, NumberAt<Seen, Proof["partner"]>, Proof["partner"], Proof["clue"]>;
