/**
 * The sweep: all the flags and chords that single numbers settle, as one move.
 *
 *     do {
 *       for (const number of open) if (hidden(number).size === count(number)) flags = flags.union(hidden(number))
 *       start = [...open].filter((number) => flagged(number).size === count(number)).flatMap(unflagged)
 *       open = flood(start)
 *     } while (start.length && status === "playing")
 *
 * The rules know where the mines are, so they need not count. A number has just as many hidden neighbors as it shows
 * when none of them is safe, and just as many flags when its mines are flagged and nothing else is. Both are asked of
 * a whole set of numbers at once, so a round costs the same however much it opens.
 */
import type { Complement, NotAmong } from "../board/complement.js";
import type { AnyField } from "../board/field.js";
import type { CellName } from "../board/grid.js";
import type { EvaluateNow, ForEach } from "../core/idioms.js";
import type { Previous } from "../core/steps.generated.js";
import type { Table } from "../core/table.js";
import type { Flood } from "./flood.js";
import type { ChordNote, OpenFrom, Progress, WithNote } from "./moves.js";
import type { NothingToSweep } from "./notes.js";

export type ApplySweep<Field extends AnyField, Now extends Progress> =
  SweepToEnd<SweepFor<Field, Now>, FirstRound<Field, Now>> extends Sweeping<infer Open, infer Flags, infer Start>
    ? [Open | Start, Flags] extends [Now["open"], Now["flags"]]
      ? WithNote<Now, NothingToSweep>
      : OpenFrom<Field, Progress<Open, Flags, "playing", "">, Start>
    : never;

/** What stays the same throughout a sweep. Its own flags are always right, so the wrong ones are among that. */
export interface SweepOn<Field extends AnyField = AnyField, WrongFlags extends CellName = CellName> {
  field: Field;
  near: Field["grid"]["neighborhood"];
  safe: Field["safe"];
  mines: Field["mines"];
  /** The cells beside a wrong flag. */
  misled: Field["grid"]["neighborhood"][WrongFlags];
}

export type SweepFor<Field extends AnyField, Now extends Progress> = Now extends EvaluateNow
  ? SweepOn<Field, Now["flags"] & Field["safe"]>
  : never;

/** A sweep whose flags are set, and whose chords are about to reveal `start`. */
export interface Sweeping<
  Open extends CellName = CellName,
  Flags extends CellName = CellName,
  Start extends CellName = CellName,
> {
  open: Open;
  flags: Flags;
  start: Start;
}

/** Any number with a neighbor left to flag or to open may have work to do. */
export type FirstRound<Field extends AnyField, Now extends Progress> = FlagAndChord<
  SweepFor<Field, Now>,
  Now["open"],
  Now["flags"],
  Complement<Field["grid"], Now["open"] | Now["flags"]>
>;

/** After that, only the numbers on and round the cells that have just opened. */
export type NextRound<On extends SweepOn, Open extends CellName, Flags extends CellName, Start extends CellName> =
  Flood<On["field"], Start, never, Open | Flags> extends infer Opened extends CellName
    ? FlagAndChord<On, Open | Opened, Flags, Opened>
    : never;

/** Whether there is another round: the chords reveal something, and no mine. */
export type GoesOn<On extends SweepOn, Sweep extends Sweeping> = Sweep["start"] extends never
  ? false
  : Sweep["start"] extends On["safe"]
    ? true
    : false;

/** A large board can need more rounds than the 999 steps of one loop, so this loop calls one that takes 100. */
type SweepToEnd<On extends SweepOn, Sweep extends Sweeping> =
  GoesOn<On, Sweep> extends true ? SweepToEnd<On, SweepBurst<On, Sweep, "100">> : Sweep;

type SweepBurst<On extends SweepOn, Sweep extends Sweeping, RoundsLeft extends string> = RoundsLeft extends "0"
  ? Sweep
  : GoesOn<On, Sweep> extends true
    ? SweepBurst<On, NextRound<On, Sweep["open"], Sweep["flags"], Sweep["start"]>, Previous[RoundsLeft]>
    : Sweep;

/** One round, for the numbers near `Changed`. A new flag gives the numbers round it work too. */
type FlagAndChord<On extends SweepOn, Open extends CellName, Flags extends CellName, Changed extends CellName> =
  SettledMines<On, Open, On["near"][Changed] & Open> extends infer Found extends CellName
    ? ChordAll<On, Open, Flags | Found, On["near"][Changed | Found] & Open>
    : never;

/** The mines round those of `Numbers` that have no safe neighbor hidden. */
type SettledMines<
  On extends SweepOn,
  Open extends CellName,
  Numbers extends CellName,
  Near extends Table = On["near"],
> = Near[Unblocked<Near, Numbers, Near[Numbers] & On["safe"], Open>] & On["mines"];

/** Only beside a wrong flag does it take counting to find the numbers that have all their flags. */
type ChordAll<
  On extends SweepOn,
  Open extends CellName,
  Flags extends CellName,
  Numbers extends CellName,
  Chords extends CellName =
    | NotAmong<Numbers, On["misled"] | On["near"][NotAmong<On["near"][Numbers] & On["mines"], Flags>]>
    | Chordable<On["field"], Progress<Open, Flags>, Numbers & On["misled"]>,
> = On extends EvaluateNow ? Sweeping<Open, Flags, NotAmong<On["near"][Chords], Open | Flags>> : never;

/** Those of `Numbers` that touch none of `Needed`, but for the ones in `Done`. */
type Unblocked<Near extends Table, Numbers extends CellName, Needed extends CellName, Done extends CellName> = NotAmong<
  Numbers,
  Near[NotAmong<Needed, Done>]
>;

/** Those of `Cell` where a chord would open something. */
export type Chordable<Field extends AnyField, Now extends Progress, Cell extends CellName> = Cell extends ForEach
  ? ChordNote<Field, Now, Cell> extends ""
    ? Cell
    : never
  : never;
