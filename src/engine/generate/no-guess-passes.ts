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
import type { Draft, PickCell, PutMine, Shift, ShiftOutOfSight, TakeMine } from "./no-guess-draft.js";
import type { Proof, Prove, ProveFromClick } from "./no-guess-rules.js";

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
  Board extends Draft,
  Click extends CellName,
  Budget extends Tally = TallyOf<Limits["passBudget"]>,
> = Budget extends `${PassCost<Grid>}${infer Left}`
  ? Pass<Grid, PassStateOf<Board, ProveFromClick<Grid, Board["mines"], Click>, "">, Left> extends infer End extends
      PassEnd
    ? End["owed"] extends ""
      ? End["board"]["mines"]
      : PayBack<Grid, End["board"], Click, End["owed"]> extends infer Paid extends Draft
        ? RepairInPasses<Grid, Paid, Click, End["budget"]>
        : None
    : None
  : None;

type PassCost<Grid extends AnyGrid> = `${Grid["area"]}${TallyOf<Limits["passCost"]>}`;
type LiftCost = TallyOf<Limits["liftCost"]>;

/** A pass under way: the board, the cells that logic has proved on it, and how many mines are off it. */
export interface PassState<
  Board extends Draft = Draft,
  Proved extends CellName = CellName,
  Owed extends Tally = Tally,
> {
  board: Board;
  proved: Proved;
  owed: Owed;
}

/** A pass that has got as far as `Logic`, a `Proof`. It keeps only the proved cells. */
type PassStateOf<Board extends Draft, Logic, Owed extends Tally> =
  Logic extends Proof<infer Proved> ? PassState<Board, Proved, Owed> : never;

export interface PassEnd<Board extends Draft = Draft, Owed extends Tally = Tally, Budget extends Tally = Tally> {
  board: Board;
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
export type Pass<Grid extends AnyGrid, Now extends PassState, Budget extends Tally> = Grid["cells"] extends
  | Now["proved"]
  | Now["board"]["mines"]
  ? PassEnd<Now["board"], Now["owed"], Budget>
  : Budget extends `${LiftCost}${infer Left}`
    ? Pass<Grid, Lift<Grid, Now>, Left>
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
export type Lift<Grid extends AnyGrid, Now extends PassState> =
  ShiftOutOfSight<Grid, Now["board"], Now["proved"]> extends Shift<infer From, infer To>
    ? [From] extends [never]
      ? OweMine<Grid, Now, FirstWall<Grid, Now["proved"]>>
      : [To] extends [never]
        ? OweMine<Grid, Now, From>
        : ResumePass<Grid, PutMine<TakeMine<Now["board"], From>, To>, Now["proved"], From, Now["owed"]>
    : never;

/**
 * The first proved cell that touches an unknown one. It is asked for only when no clue touches an unknown cell, so it
 * is a mine, one of a wall that shuts those cells in: c1 in `..*.`.
 */
type FirstWall<Grid extends AnyGrid, Proved extends CellName> = FirstInOrder<
  Grid,
  Proved & Grid["neighborhood"][Exclude<Grid["cells"], Proved>]
>;

/** The mine at `Cell` leaves the board. If it was proved, the cell is unknown again. */
type OweMine<Grid extends AnyGrid, Now extends PassState, Cell extends CellName> = ResumePass<
  Grid,
  TakeMine<Now["board"], Cell>,
  Without<Now["proved"], Cell>,
  Cell,
  `${Now["owed"]}*`
>;

/** Logic goes on from the cell that a mine was lifted from. A pass keeps no record of its rounds. */
type ResumePass<
  Grid extends AnyGrid,
  Board extends Draft,
  Proved extends CellName,
  Lifted extends CellName,
  Owed extends Tally,
> = PassStateOf<Board, Prove<Grid, Board["mines"], Proof<Proved, Lifted, never, "no rounds">>, Owed>;

/**
 * `Board` with `Owed` more mines, or `None` when there is no room. A mine goes where it touches no other if it can,
 * since there it is least likely to need a guess. None goes next to the click.
 *
 *     for (; owed > 0; owed--) mines.add(pickOutside(near(click, ...mines)) ?? pickOutside(near(click), mines))
 *
 * With the click at a1 of the one row `..*..`, the first owed mine goes to e1, and a second one to d1.
 */
export type PayBack<
  Grid extends AnyGrid,
  Board extends Draft,
  Click extends CellName,
  Owed extends Tally,
> = Owed extends `*${infer Fewer}`
  ? PickCell<Grid, OffLimits<Grid, Board["mines"], Click>, Board["word"]> extends infer Cell extends CellName
    ? [Cell] extends [never]
      ? None
      : PayBack<Grid, PutMine<Board, Cell>, Click, Fewer>
    : never
  : Board;

/** The cells that an owed mine stays off: all in reach of the click or a mine, or fewer if that leaves no cell. */
type OffLimits<
  Grid extends AnyGrid,
  Mines extends CellName,
  Click extends CellName,
> = Grid["cells"] extends Grid["neighborhood"][Click | Mines]
  ? Grid["neighborhood"][Click] | Mines
  : Grid["neighborhood"][Click | Mines];
