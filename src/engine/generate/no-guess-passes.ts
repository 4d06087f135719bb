/**
 * The first method of repairing a board. This is part of the saved-game format: see docs/saved-games.md.
 *
 * A pass plays the board from the first click. Wherever logic is stuck, it lifts a mine: takes it off its cell, and
 * puts it where no clue touches it. If there is no such cell, the mine stays off the board and is owed. Owed mines go
 * back once the pass is over. The board may then need a guess again, so a new pass checks it.
 */

import type { FirstInOrder } from "../board/cells.js";
import type { AnyGrid, CellName } from "../board/grid.js";
import type { None } from "../core/input.js";
import type { Limits } from "../core/limits.js";
import type { Without } from "../core/names.js";
import type { Tally, TallyOf } from "../core/tally.js";
import type { Draft, MoveMine, PickCell, PutMine, Shift, ShiftOutOfSight, TakeMine } from "./no-guess-draft.js";
import type { AfterChange, Proof, Prove } from "./no-guess-rules.js";

/**
 * The mines after the first pass that owes none, or `None`.
 *
 *     for (;;) {
 *       const owed = pass(board)
 *       if (owed === 0) return board.mines
 *       payBack(board, owed)
 *     }
 */
export type RepairInPasses<
  Grid extends AnyGrid,
  Drafted extends Draft,
  Click extends CellName,
  Budget extends Tally = TallyOf<Limits["passBudget"]>,
> = Budget extends `${PassCost<Grid>}${infer Unspent}`
  ? Pass<Grid, StartPass<Grid, Drafted, Click>, Unspent> extends infer End extends PassEnd
    ? End["owed"] extends ""
      ? End["board"]["mines"]
      : PassAgain<Grid, PayBack<Grid, End["board"], Click, End["owed"]>, Click, End["budget"]>
    : None
  : None;

/** `Paid` is the board with its owed mines back, or `None` if there was no room for them. */
type PassAgain<Grid extends AnyGrid, Paid, Click extends CellName, Budget extends Tally> = Paid extends Draft
  ? RepairInPasses<Grid, Paid, Click, Budget>
  : None;

type PassCost<Grid extends AnyGrid> = `${Grid["area"]}${TallyOf<Limits["passCost"]>}`;
type LiftCost = TallyOf<Limits["liftCost"]>;

/** A pass under way: the board, the cells that logic has proved on it, and how many mines are off it. */
export interface PassState<
  Drafted extends Draft = Draft,
  Proved extends CellName = CellName,
  Owed extends Tally = Tally,
> {
  board: Drafted;
  proved: Proved;
  owed: Owed;
}

/** A pass that has opened the click, and owes nothing. */
type StartPass<Grid extends AnyGrid, Drafted extends Draft, Click extends CellName> = ResumePass<
  Grid,
  Drafted,
  AfterChange<Click, Click>,
  ""
>;

/** A pass that takes `Logic` as far as it goes. It keeps only the proved cells, and no record of its rounds. */
type ResumePass<Grid extends AnyGrid, Drafted extends Draft, Logic extends Proof, Owed extends Tally> =
  Prove<Grid, Drafted["mines"], Logic> extends Proof<infer Proved> ? PassState<Drafted, Proved, Owed> : never;

/** A pass that has cleared the board, and what is left of the budget. */
export interface PassEnd<Drafted extends Draft = Draft, Owed extends Tally = Tally, Budget extends Tally = Tally> {
  board: Drafted;
  owed: Owed;
  budget: Budget;
}

/**
 * Lifts mines until every safe cell is proved. It gives a `PassEnd`, or `None` when the budget runs out.
 *
 *     while (!cells.isSubsetOf(proved.union(mines))) { budget -= liftCost; lift() }
 *
 * From a1 on the one row `..*.`, logic never reaches d1. One lift clears the way, so the pass ends on `....`, owing 1.
 */
// biome-ignore format: a flat ladder
export type Pass<Grid extends AnyGrid, Now extends PassState, Budget extends Tally> =
  Grid["cells"] extends Now["proved"] | Now["board"]["mines"] ? PassEnd<Now["board"], Now["owed"], Budget>
  : Budget extends `${LiftCost}${infer Unspent}` ? Pass<Grid, Lift<Grid, Now>, Unspent>
  : None;

/**
 * The pass after one mine is lifted, and logic has gone on from there.
 *
 *     const { from = firstWall(), to } = shiftOutOfSight()
 *     mines.delete(from)
 *     if (to) mines.add(to); else owed++
 *     prove(from)
 *
 * The 1 at a1 cannot tell b1, a2 and b2 apart. So b1 is lifted, and goes to column c, out of sight:
 *
 *     . * .        . . *
 *     . . .   →    . . .
 */
// biome-ignore format: a flat ladder
export type Lift<Grid extends AnyGrid, Now extends PassState> =
  ShiftOutOfSight<Grid, Now["board"], Now["proved"]> extends Shift<infer Origin, infer Target>
    ? [Origin] extends [never] ? OweMine<Grid, Now, FirstWall<Grid, Now["proved"]>>
      : [Target] extends [never] ? OweMine<Grid, Now, Origin>
      : ResumePass<Grid, MoveMine<Now["board"], Origin, Target>, AfterChange<Now["proved"], Origin>, Now["owed"]>
    : never;

/**
 * The first proved cell that touches an unknown one. It is asked for only when no clue touches an unknown cell, so it
 * is a mine, one of a wall that shuts those cells in: c1 in `..*.`. On a grid that falls into pieces there may be none,
 * and the pass then runs out of budget.
 */
type FirstWall<Grid extends AnyGrid, Proved extends CellName> = FirstInOrder<
  Grid,
  Proved & Grid["neighborhood"][Exclude<Grid["cells"], Proved>]
>;

/** The mine at `Cell` leaves the board. If it was proved, the cell is unknown again. */
type OweMine<Grid extends AnyGrid, Now extends PassState, Cell extends CellName> = ResumePass<
  Grid,
  TakeMine<Now["board"], Cell>,
  AfterChange<Without<Now["proved"], Cell>, Cell>,
  `${Now["owed"]}*`
>;

/**
 * `Drafted` with `Owed` more mines, or `None` when there is no room. A mine goes where it touches no other if it can,
 * since there it is least likely to need a guess. None goes next to the click.
 *
 *     for (; owed > 0; owed--) mines.add(pickOutside(near(click, ...mines)) ?? pickOutside(near(click), mines))
 *
 * With the click at a1 of the one row `..*..`, the first owed mine goes to e1, and a second one to d1.
 */
export type PayBack<
  Grid extends AnyGrid,
  Drafted extends Draft,
  Click extends CellName,
  Owed extends Tally,
> = Owed extends `*${infer Fewer}`
  ? PickCell<Grid, OffLimits<Grid, Drafted["mines"], Click>, Drafted["word"]> extends infer Cell extends CellName
    ? [Cell] extends [never]
      ? None
      : PayBack<Grid, PutMine<Drafted, Cell>, Click, Fewer>
    : never
  : Drafted;

/** The cells that an owed mine stays off: all in reach of the click or a mine, or fewer if that leaves no cell. */
type OffLimits<
  Grid extends AnyGrid,
  Mines extends CellName,
  Click extends CellName,
> = Grid["cells"] extends Grid["neighborhood"][Click | Mines]
  ? Grid["neighborhood"][Click] | Mines
  : Grid["neighborhood"][Click | Mines];
