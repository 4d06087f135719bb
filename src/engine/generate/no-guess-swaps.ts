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
import type { OnceKnown } from "../core/idioms.js";
import type { None } from "../core/input.js";
import type { Limits } from "../core/limits.js";
import type { List } from "../core/list.js";
import type { DigitTally, Minus, Tally, TallyOf } from "../core/tally.js";
import type { NextWord, Word } from "../random/word.js";
import type { Draft, MoveMine, PickCell, Shift, ShiftOutOfSight } from "./no-guess-draft.js";
import type { AfterChange, Proof, Prove } from "./no-guess-rules.js";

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
  Drafted extends Draft,
  Click extends CellName,
  Budget extends Tally = TallyOf<Limits["swapBudget"]>,
> = Grid["area"] extends `${TallyOf<Limits["noGuessBoard"]>}*${string}`
  ? None
  : StepUntilCleared<Grid, Click, ResumeSwaps<Grid, Drafted, AfterChange<Click, Click>, Budget>>;

/**
 * What a step costs on a board of so many cells, its `Area`. It looks over the whole board, so a larger one costs more.
 *
 *     liftCost + Math.floor(cells / cellsPerStepCost)
 */
type StepCost<
  Area extends Tally,
  Cost extends Tally = TallyOf<Limits["liftCost"]>,
> = Area extends `${CellsPerUnit}${infer Rest}` ? StepCost<Rest, `${Cost}*`> : Cost;
type CellsPerUnit = TallyOf<Limits["cellsPerStepCost"]>;

/** The swaps under way: the board, how far logic has got on it, and what is left of the budget. */
export interface SwapState<Drafted extends Draft = Draft, Logic extends Proof = Proof, Budget extends Tally = Tally> {
  board: Drafted;
  logic: Logic;
  budget: Budget;
}

/** The loop of `RepairBySwaps`. `Now` is a `SwapState`, or `None` after a step that failed. */
// biome-ignore format: a flat ladder
type StepUntilCleared<Grid extends AnyGrid, Click extends CellName, Now> =
  Now extends SwapState<infer Drafted, infer Logic, infer Budget>
    ? Grid["cells"] extends Logic["proved"] | Drafted["mines"] ? Drafted["mines"]
      : Budget extends `${StepCost<Grid["area"]>}${infer Unspent}`
        ? StepUntilCleared<Grid, Click, ShiftOrBackUp<Grid, Click, SwapState<Drafted, Logic, Unspent>>>
      : None
    : None;

/** One step: a shift if a mine can move out of sight, and otherwise a swap, which `BackUp` makes. */
type ShiftOrBackUp<Grid extends AnyGrid, Click extends CellName, Now extends SwapState> =
  ShiftOutOfSight<Grid, Now["board"], Now["logic"]["proved"]> extends Shift<infer Origin, infer Target>
    ? [Target] extends [never]
      ? BackUp<Grid, Click, Now>
      : ResumeSwaps<
          Grid,
          MoveMine<Now["board"], Origin, Target>,
          AfterChange<Now["logic"]["proved"], Origin, Now["logic"]["rounds"]>,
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
// biome-ignore format: a flat ladder
export type BackUp<Grid extends AnyGrid, Click extends CellName, Now extends SwapState> =
  [SwapTarget<Grid, Click, Now>] extends [never] ? None
  : SwapAndResume<Grid, Now, TakeBackSome<Now>, SwapTarget<Grid, Click, Now>>;

/** A random safe cell that logic did not reach, and that is not next to the click; or `never`. */
type SwapTarget<Grid extends AnyGrid, Click extends CellName, Now extends SwapState> = Now extends OnceKnown
  ? PickCell<Grid, Now["logic"]["proved"] | Now["board"]["mines"] | Grid["neighborhood"][Click], Now["board"]["word"]>
  : never;

type TakeBackSome<Now extends SwapState> = TakeBack<
  Now["logic"]["rounds"],
  Now["board"]["mines"],
  OneToSixteen<Now["board"]["word"]>
>;

/** The clues next to the `Undone` cells and to `Target` must be read again. Each undone cell costs a unit. */
type SwapAndResume<
  Grid extends AnyGrid,
  Now extends SwapState,
  Undone extends TakenBack,
  Target extends CellName,
> = ResumeSwaps<
  Grid,
  SwapMine<Grid, Now["board"], Undone["cells"], Target>,
  AfterChange<Exclude<Now["logic"]["proved"], Undone["cells"]>, Undone["cells"] | Target, Undone["rounds"]>,
  Minus<Now["budget"], TallyCells<Grid, Undone["cells"]>>
>;

/** A random tally from 1 to 16: one more than the first hex digit of a word. */
type OneToSixteen<Source extends Word> = Source extends `${infer First}${string}` ? `${DigitTally[First]}*` : never;

/** The cells of the rounds that were taken back, and the rounds that are left. */
export interface TakenBack<Taken extends CellName = CellName, Rounds = unknown> {
  cells: Taken;
  rounds: Rounds;
}

/**
 * Takes back the latest `Count` rounds, and more until they hold a mine, or as many as there are.
 *
 *     while (rounds.length && (count-- > 0 || !cells.some(isMine))) cells.push(...rounds.shift())
 *
 * If the rounds proved b1, then the mine c1, then d1, a count of one takes back d1 and c1.
 */
// biome-ignore format: a flat ladder
export type TakeBack<Rounds, Mines, Count extends Tally, Taken extends CellName = never> =
  Rounds extends List<infer Latest extends CellName, infer Earlier>
    ? Count extends `*${infer Fewer}` ? TakeBack<Earlier, Mines, Fewer, Taken | Latest>
      : [Taken & Mines] extends [never] ? TakeBack<Earlier, Mines, "", Taken | Latest>
      : TakenBack<Taken, Rounds>
    : TakenBack<Taken, Rounds>;

/**
 * Moves a random mine of `Taken` to `Target`. If they hold none, no mine is proved at all, and any may move. The draft's word
 * picked `Target`, so the next word picks the mine.
 */
type SwapMine<
  Grid extends AnyGrid,
  Drafted extends Draft,
  Taken extends CellName,
  Target extends CellName,
  Source extends Word = NextWord<Drafted["word"]>,
  Movable = [Taken & Drafted["mines"]] extends [never] ? Drafted["mines"] : Taken & Drafted["mines"],
> =
  PickCell<Grid, Exclude<Grid["cells"], Movable>, Source> extends infer Origin extends CellName
    ? MoveMine<Draft<Drafted["mines"], Source>, Origin, Target>
    : never;

/** The state once logic has gone as far as it can on a changed board. */
type ResumeSwaps<Grid extends AnyGrid, Drafted extends Draft, Logic extends Proof, Budget extends Tally> =
  Prove<Grid, Drafted["mines"], Logic> extends infer Further extends Proof
    ? SwapState<Drafted, Further, Budget>
    : never;
