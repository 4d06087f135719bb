/** What each kind of move does. A move that changes nothing gives `Idle`, with the reason. */
import type { CountNearby } from "../board/cells.js";
import type { AnyField, CountDigit, MineCount } from "../board/field.js";
import type { Without } from "../core/names.js";
import type { Revealable } from "./flood.js";

export interface Idle<Note extends string = string> {
  note: Note;
}

type AlreadyOpen<Cell extends string> = `${Cell} is already open`;
type Protected<Cell extends string> = `${Cell} is flagged: take the flag off with !${Cell} before you reveal it`;
type CannotFlag<Cell extends string> = `${Cell} is open, so it cannot be flagged`;
type NotOpen<Cell extends string> = `${Cell} is not open, and a chord needs an open number`;
type NothingToChord<Cell extends string> = `${Cell} has no neighbor left to open`;
type WrongFlags<
  Cell extends string,
  Mines extends string,
  Flags extends string,
> = `a chord on ${Cell} needs as many flags round it as its number, ${Mines}, but it has ${Flags}`;

/** The cell that a reveal starts from. */
export type RevealStart<Cell extends string, Open, Flags> = Cell extends Open
  ? Idle<AlreadyOpen<Cell>>
  : Cell extends Flags
    ? Idle<Protected<Cell>>
    : Cell;

/** The cells that a chord starts from. */
export type ChordStart<Field extends AnyField, Cell extends string, Open, Flags> = Cell extends Open
  ? ChordAround<Field, Cell, Revealable<Field["grid"]["neighborhood"][Cell], Open, Flags>, Flags>
  : Idle<NotOpen<Cell>>;

type ChordAround<Field extends AnyField, Cell extends string, Hidden, Flags> = [Hidden] extends [never]
  ? Idle<NothingToChord<Cell>>
  : FlagCount<Field, Cell, Flags> extends MineCount<Field, Cell>
    ? Hidden
    : Idle<WrongFlags<Cell, CountDigit[MineCount<Field, Cell>], CountDigit[FlagCount<Field, Cell, Flags>]>>;

type FlagCount<Field extends AnyField, Cell extends string, Flags> = CountNearby<
  Field["grid"],
  Field["grid"]["neighborhood"][Cell] & Flags
>;

/** The flags after one is set or taken off. */
export type ToggleFlag<Cell extends string, Open, Flags extends string> = Cell extends Open
  ? Idle<CannotFlag<Cell>>
  : Cell extends Flags
    ? Without<Flags, Cell>
    : Flags | Cell;
