/**
 * The logic that clears a no-guess board: one number, and two that overlap.
 *
 * It is part of the saved-game format, so it shares no rule with the hints, which may get better. It may also see the
 * mines, which turns counting into set tests: "this number needs a mine on every unknown neighbor" is true exactly
 * when all of them are mines.
 *
 * A cell is proved once logic has shown what it holds, and unknown until then. A proved cell that is no mine is open,
 * and its number is a clue. There is no `Clue` record here: a clue goes by the name of its cell.
 *
 * In the examples, `*` is a mine and `.` a safe cell.
 */
import type { AnyGrid, CellName } from "../board/grid.js";
import type { EvaluateNow, ForEach } from "../core/idioms.js";
import type { EmptyList, List } from "../core/list.js";
import type { Previous } from "../core/steps.generated.js";

/** How far logic has got. */
export interface Proof<
  Proved extends CellName = CellName,
  Changed extends CellName = CellName,
  Waiting extends CellName = CellName,
  Rounds = unknown,
> {
  proved: Proved;
  /** The cells that changed last. The clues next to them are yet to be read. */
  changed: Changed;
  /** The clues that gave nothing alone, and are yet to be tried in pairs. */
  waiting: Waiting;
  /** What each round proved, as a `List` with the latest first. The swaps take rounds back. */
  rounds: Rounds;
}

/** A proof that goes on from `Proved`, and its `Rounds`, by reading the clues round the `Changed` cells. */
export type AfterChange<Proved extends CellName, Changed extends CellName, Rounds = EmptyList> = [Changed] extends [
  EvaluateNow,
]
  ? Proof<Proved, Changed, never, Rounds>
  : never;

/** All that logic proves from the first click. */
export type ProveFromClick<Grid extends AnyGrid, Mines extends CellName, Click extends CellName> = Prove<
  Grid,
  Mines,
  AfterChange<Click, Click>
>;

/**
 * `Now`, taken as far as logic goes.
 *
 *     while (changed.size || waiting.size) {
 *       if (changed.size) {
 *         const read = bySingles(cluesNear(changed))
 *         changed = read.proved; waiting = waiting.union(read.waiting)
 *       } else { changed = byPairs(waiting); waiting = new Set() }
 *       proved = proved.union(changed)
 *     }
 *
 * From a1 on the one row `..*.`, the 0 at a1 proves b1, and the 1 at b1 proves the mine at c1. No clue touches d1.
 *
 * One loop may take only 999 steps, so this one calls `ProveBurst`, which stops after a hundred.
 * The `infer` spares the compiler the proof that every branch of a burst gives a `Proof`, which takes 5.4 a minute.
 */
// biome-ignore format: a flat ladder
export type Prove<Grid extends AnyGrid, Mines extends CellName, Now extends Proof> =
  [Now["changed"] | Now["waiting"]] extends [never] ? Now
  : ProveBurst<Grid, Mines, Now, "100"> extends infer Further extends Proof ? Prove<Grid, Mines, Further>
  : never;

// biome-ignore format: a flat ladder
type ProveBurst<Grid extends AnyGrid, Mines extends CellName, Now extends Proof, StepsLeft extends string> =
  StepsLeft extends "0" ? Now
  : [Now["changed"]] extends [never]
    ? [Now["waiting"]] extends [never] ? Now
      : ProveBurst<Grid, Mines, RoundOfPairs<Grid, Mines, Now>, Previous[StepsLeft]>
  : ProveBurst<Grid, Mines, RoundOfSingles<Grid, Mines, Now>, Previous[StepsLeft]>;

/** Reads each clue next to a changed cell. Those that prove nothing join the ones that wait. */
type RoundOfSingles<Grid extends AnyGrid, Mines extends CellName, Now extends Proof> =
  BySingles<Grid, Mines, Now["proved"], Grid["neighborhood"][Now["changed"]] & Now["proved"]> extends infer Read extends
    SingleResult
    ? AfterRound<Now, Read["proved"], Now["waiting"] | Read["waiting"]>
    : never;

/** Tries each waiting clue with its partners. After that, none waits. */
type RoundOfPairs<Grid extends AnyGrid, Mines extends CellName, Now extends Proof> = AfterRound<
  Now,
  ByPairs<Grid, Mines, Now["proved"], Now["waiting"]>,
  never
>;

/** `Now`, after a round that proved `Found`. A round that proves nothing is not recorded. */
type AfterRound<Now extends Proof, Found extends CellName, Waiting extends CellName> = [Found] extends [never]
  ? Proof<Now["proved"], never, Waiting, Now["rounds"]>
  : Proof<Now["proved"] | Found, Found, Waiting, List<Found, Now["rounds"]>>;

/** What one clue gives: either it proves its unknown neighbors, or it waits for a partner. */
interface SingleResult<Proved extends CellName = CellName, Waiting extends CellName = CellName> {
  proved: Proved;
  waiting: Waiting;
}

/** The `SingleResult` of each clue. `ClueCell` is any proved cell, so the mines among them are skipped. */
type BySingles<Grid extends AnyGrid, Mines, Proved, ClueCell extends CellName> = ClueCell extends Mines
  ? never
  : BySingle<Mines, ClueCell, UnknownNear<Grid, Proved, ClueCell>>;

/** A clue proves its `Unproved` neighbors if they are all mines, or all safe. */
// biome-ignore format: a flat ladder
type BySingle<Mines, ClueCell extends CellName, Unproved extends CellName> =
  [Unproved & Mines] extends [never] ? SingleResult<Unproved, never>
  : [Unproved] extends [Mines] ? SingleResult<Unproved, never>
  : SingleResult<never, ClueCell>;

type UnknownNear<Grid extends AnyGrid, Proved, ClueCell extends CellName> = Exclude<
  Grid["neighborhood"][ClueCell],
  Proved
>;

/** The cells that each `ClueCell` proves with the clues that share an unknown neighbor with it. */
type ByPairs<Grid extends AnyGrid, Mines, Proved, ClueCell extends CellName> = ClueCell extends ForEach
  ? WithPartners<
      Grid,
      Mines,
      Proved,
      UnknownNear<Grid, Proved, ClueCell>,
      Grid["neighborhood"][UnknownNear<Grid, Proved, ClueCell>] & Proved
    >
  : never;

/** The cells that a clue with the neighbors `Unproved` proves with each `Partner`. A mine is no clue, and is skipped. */
type WithPartners<Grid extends AnyGrid, Mines, Proved, Unproved, Partner extends CellName> = Partner extends Mines
  ? never
  : ByPair<Mines, Unproved, UnknownNear<Grid, Proved, Partner>>;

/** Two clues with the unknown neighbors `Ours` and `Theirs`. The cells that they share prove nothing. */
type ByPair<Mines, Ours, Theirs> = ByDifference<Mines, Exclude<Ours, Theirs>, Exclude<Theirs, Ours>>;

/**
 * The cells that only one clue touches are proved if they are all mines for one clue, and all safe for the other.
 *
 *     (ours.every(isMine) && theirs.every(isSafe)) || (theirs.every(isMine) && ours.every(isSafe))
 *
 * Under the row `* . *`, only the 2 at b2 touches c1, and the 1 at a2 has no cell of its own. So c1 is proved.
 */
// biome-ignore format: a flat ladder
type ByDifference<Mines, Ours, Theirs> =
  [Ours, Theirs & Mines] extends [Mines, never] ? Ours | Theirs
  : [Theirs, Ours & Mines] extends [Mines, never] ? Ours | Theirs
  : never;
