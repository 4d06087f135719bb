/**
 * The second method of repairing a board, for those that the passes give up on. This is part of the saved-game
 * format: see docs/saved-games.md.
 *
 * It plays the board once, and never takes a mine off it. Where a mine cannot move out of sight, it takes back the last
 * few rounds of logic, and swaps one of their mines with a safe cell that logic did not reach. Only those rounds are
 * played again, where a pass would play the whole board, so it can afford many more tries.
 */

import type { TallyCells } from "../board/cells.js";
import type { AnyGrid, CellName } from "../board/grid.js";
import type { None } from "../core/input.js";
import type { Limits } from "../core/limits.js";
import type { DigitTally, Minus, Tally, TallyOf } from "../core/tally.js";
import type { NextWord, Word } from "../random/word.js";
import type { Draft, PickCell, PutMine, Shift, ShiftOutOfSight, TakeMine } from "./no-guess-draft.js";
import type { Proof, Prove, ProveFromClick, Round } from "./no-guess-rules.js";

/**
 * The mines once every safe cell is proved, or `None`.
 *
 *     while (!cells.isSubsetOf(proved.union(mines))) {
 *       const { from, to } = shiftOutOfSight()
 *       if (from && to) move(from, to); else backUp()
 *       prove()
 *     }
 *
 * The budget pays for each step, and for each cell that has to be proved again.
 */
export type RepairBySwaps<
  Grid extends AnyGrid,
  Board extends Draft,
  Click extends CellName,
  Budget extends Tally = TallyOf<Limits["swapBudget"]>,
> = Grid["area"] extends `${TallyOf<Limits["noGuessBoard"]>}*${string}`
  ? None
  : ProveFromClick<Grid, Board["mines"], Click> extends infer Logic extends Proof
    ? StepUntilCleared<Grid, Click, SwapState<Board, Logic, Budget>>
    : never;

/**
 * What a step costs on a board of so many `Cells`. It looks over the whole board, so a larger one costs more.
 *
 *     liftCost + Math.floor(cells / cellsPerStepCost)
 */
type StepCost<
  Cells extends Tally,
  Cost extends Tally = TallyOf<Limits["liftCost"]>,
> = Cells extends `${CellsPerUnit}${infer Rest}` ? StepCost<Rest, `${Cost}*`> : Cost;
type CellsPerUnit = TallyOf<Limits["cellsPerStepCost"]>;

export interface SwapState<Board extends Draft = Draft, Logic extends Proof = Proof, Budget extends Tally = Tally> {
  board: Board;
  logic: Logic;
  budget: Budget;
}

/** The loop of `RepairBySwaps`. `Now` is a `SwapState`, or `None` after a step that failed. */
type StepUntilCleared<Grid extends AnyGrid, Click extends CellName, Now> =
  Now extends SwapState<infer Board, infer Logic, infer Budget>
    ? Grid["cells"] extends Logic["proved"] | Board["mines"]
      ? Board["mines"]
      : Budget extends `${StepCost<Grid["area"]>}${infer Left}`
        ? StepUntilCleared<Grid, Click, ShiftOrBackUp<Grid, Click, SwapState<Board, Logic, Left>>>
        : None
    : None;

/** One step: a shift if a mine can move out of sight, and otherwise a swap, which `BackUp` makes. */
type ShiftOrBackUp<Grid extends AnyGrid, Click extends CellName, Now extends SwapState> =
  ShiftOutOfSight<Grid, Now["board"], Now["logic"]["proved"]> extends Shift<infer From, infer To>
    ? [To] extends [never]
      ? BackUp<Grid, Click, Now>
      : ResumeSwaps<
          Grid,
          PutMine<TakeMine<Now["board"], From>, To>,
          Proof<Now["logic"]["proved"], From, never, Now["logic"]["rounds"]>,
          Now["budget"]
        >
    : never;

/**
 * Takes back some rounds, and moves one of their mines to a safe cell that logic did not reach. It gives `None` if
 * the only such cells are next to the click.
 *
 *     const to = pickOutside(proved, mines, near(click))
 *     const undone = takeBack(random(1, 16))
 *     move(pickAmong(undone.filter(isMine)), to)
 *     proved = proved.difference(undone)
 *
 * From a1 on the one row `..*.`, logic proves b1, then c1, and never reaches d1. Taking back the last round makes c1
 * unknown again, and its mine moves to d1: `...*` needs no guess.
 */
export type BackUp<Grid extends AnyGrid, Click extends CellName, Now extends SwapState> =
  PickCell<
    Grid,
    Now["logic"]["proved"] | Now["board"]["mines"] | Grid["neighborhood"][Click],
    Now["board"]["word"]
  > extends infer To extends CellName
    ? [To] extends [never]
      ? None
      : TakeBack<
            Now["logic"]["rounds"],
            Now["board"]["mines"],
            OneToSixteen<Now["board"]["word"]>
          > extends infer Undone extends TakenBack
        ? ResumeSwaps<
            Grid,
            SwapMine<Grid, Now["board"], Undone["cells"], To>,
            Unprove<Now["logic"]["proved"], Undone, To>,
            Minus<Now["budget"], TallyCells<Grid, Undone["cells"]>>
          >
        : never
    : never;

/** A random tally from 1 to 16: one more than the first hex digit of a word. */
type OneToSixteen<Source extends Word> = Source extends `${infer Digit}${string}` ? `${DigitTally[Digit]}*` : never;

/** The cells of the rounds that were taken back, and the rounds that are left. */
export interface TakenBack<Cells extends CellName = CellName, Rounds = unknown> {
  cells: Cells;
  rounds: Rounds;
}

/**
 * Takes back the latest `Count` rounds, and more until they hold a mine, or as many as there are.
 *
 *     while (rounds.length && (count-- > 0 || !cells.some(isMine))) cells.push(...rounds.shift())
 *
 * If the rounds proved b1, then the mine c1, then d1, a count of one takes back d1 and c1.
 */
export type TakeBack<Rounds, Mines, Count extends Tally, Cells extends CellName = never> =
  Rounds extends Round<infer Latest, infer Earlier>
    ? Count extends `*${infer Fewer}`
      ? TakeBack<Earlier, Mines, Fewer, Cells | Latest>
      : [Cells & Mines] extends [never]
        ? TakeBack<Earlier, Mines, "", Cells | Latest>
        : TakenBack<Cells, Rounds>
    : TakenBack<Cells, Rounds>;

/** The proof without the cells that were taken back. The clues next to them, and to `To`, must be read again. */
type Unprove<Proved extends CellName, Undone extends TakenBack, To extends CellName> =
  Exclude<Proved, Undone["cells"]> extends infer Kept extends CellName
    ? Proof<Kept, Undone["cells"] | To, never, Undone["rounds"]>
    : never;

/**
 * Moves a random mine of `Cells` to `To`. If they hold none, no mine is proved at all, and any may move. `Board`'s word
 * picked `To`, so the next word picks the mine.
 */
type SwapMine<
  Grid extends AnyGrid,
  Board extends Draft,
  Cells extends CellName,
  To extends CellName,
  Source extends Word = NextWord<Board["word"]>,
  Movable = [Cells & Board["mines"]] extends [never] ? Board["mines"] : Cells & Board["mines"],
> =
  PickCell<Grid, Exclude<Grid["cells"], Movable>, Source> extends infer From extends CellName
    ? PutMine<TakeMine<Draft<Board["mines"], Source>, From>, To>
    : never;

/** The state once logic has gone as far as it can on a changed board. */
type ResumeSwaps<Grid extends AnyGrid, Board extends Draft, Logic extends Proof, Budget extends Tally> =
  Prove<Grid, Board["mines"], Logic> extends infer Further extends Proof ? SwapState<Board, Further, Budget> : never;
