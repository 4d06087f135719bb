/** What each kind of move does. Each rule takes the `Progress` before the move, and gives the one after it. */
import type { CountNearby, Outside } from "../board/cells.js";
import type { AnyField, MineCount } from "../board/field.js";
import type { CellName } from "../board/grid.js";
import type { EvaluateNow } from "../core/idioms.js";
import type { Without } from "../core/names.js";
import type { CountDigit, Tally } from "../core/tally.js";
import type { Flood } from "./flood.js";
import type { AlreadyOpen, CannotFlag, Flagged, FlagsDiffer, NothingToChord, NotOpen } from "./notes.js";
import type { AnyStatus, Outcome } from "./outcome.js";

/** All that a move can change. */
export interface Progress<
  out Open extends CellName = CellName,
  out Flags extends CellName = CellName,
  out Status extends AnyStatus = AnyStatus,
  out Note extends string = string,
> {
  open: Open;
  flags: Flags;
  status: Status;
  /** Why the last move changed nothing, or `""` if it did change something. */
  note: Note;
}

/** The progress of a lost game, with what a verdict on the fatal move needs. */
export interface Defeat<
  Open extends CellName = CellName,
  Before extends Progress = Progress,
  Asked extends CellName = CellName,
> extends Progress<Open, Before["flags"], "lost", ""> {
  before: Before;
  /** The cells that were revealed together, one of them a mine. */
  asked: Asked;
}

export type ApplyReveal<Field extends AnyField, Now extends Progress, Cell extends CellName> = Cell extends Now["open"]
  ? WithNote<Now, AlreadyOpen<Cell>>
  : Cell extends Now["flags"]
    ? WithNote<Now, Flagged<Cell>>
    : OpenFrom<Field, Now, Cell>;

export type ApplyFlag<Now extends Progress, Cell extends CellName> = Cell extends Now["open"]
  ? WithNote<Now, CannotFlag<Cell>>
  : WithFlags<Now, Cell extends Now["flags"] ? Without<Now["flags"], Cell> : Now["flags"] | Cell>;

export type ApplyChord<Field extends AnyField, Now extends Progress, Cell extends CellName> =
  ChordNote<Field, Now, Cell> extends ""
    ? OpenFrom<Field, Now, ChordCells<Field, Now, Cell>>
    : WithNote<Now, ChordNote<Field, Now, Cell>>;

/** Why a chord on `Cell` would change nothing, or `""` if it would open cells. */
export type ChordNote<Field extends AnyField, Now extends Progress, Cell extends CellName> = Cell extends Now["open"]
  ? ChordCells<Field, Now, Cell> extends never
    ? NothingToChord<Cell>
    : FlagsNote<
        Cell,
        MineCount<Field, Cell>,
        CountNearby<Field["grid"], Field["grid"]["neighborhood"][Cell] & Now["flags"]>
      >
  : NotOpen<Cell>;

/** `""` if `Cell` has as many flags round it as mines, and otherwise a note with both numbers. */
type FlagsNote<Cell extends CellName, Needed extends Tally, Found extends Tally> = Found extends Needed
  ? ""
  : FlagsDiffer<Cell, CountDigit[Needed], CountDigit[Found]>;

/** The cells that a chord on `Cell` reveals. */
export type ChordCells<Field extends AnyField, Now extends Progress, Cell extends CellName> = Outside<
  Field["grid"]["neighborhood"][Cell],
  Now["open"],
  Now["flags"]
>;

/** Reveals the hidden cells `Start`, with any flood from them. */
export type OpenFrom<Field extends AnyField, Now extends Progress, Start extends CellName> = WithOpenCells<
  Field,
  Now,
  Start,
  Flood<Field, Start, Now["open"], Now["flags"]>
>;

// The rules change a `Progress` only through these three steps.

/** `Now` after a reveal of `Start`. `Open` is every cell that is open afterwards, the earlier ones too. */
export type WithOpenCells<
  Field extends AnyField,
  Now extends Progress,
  Start extends CellName,
  Open extends CellName,
  Status extends AnyStatus = Outcome<Field, Start, Open>,
> = Status extends "lost" ? Defeat<Open, Now, Start> : Progress<Open, Now["flags"], Status, "">;

export type WithFlags<Now extends Progress, Flags extends CellName> = Now extends EvaluateNow
  ? Progress<Now["open"], Flags, Now["status"], "">
  : never;

export type WithNote<Now extends Progress, Note extends string> = Now extends EvaluateNow
  ? Progress<Now["open"], Now["flags"], Now["status"], Note>
  : never;
