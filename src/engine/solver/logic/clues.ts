/** What the solver may know. Of the mines, it reads only the numbers on open cells. */
import type { CountNearby } from "../../board/cells.js";
import type { AnyField, MineCount } from "../../board/field.js";
import type { AnyGrid, CellName } from "../../board/grid.js";
import type { EvaluateNow } from "../../core/idioms.js";
import type { CountDigit, Minus, Tally } from "../../core/tally.js";
import type { Revealable } from "../../rules/flood.js";

/**
 * What a player sees. The solver reads `field` only for the numbers on open cells, and `flags` only for its wording.
 */
export interface Sight<
  Field extends AnyField = AnyField,
  Open extends CellName = CellName,
  Flags extends CellName = CellName,
  Total extends number = number,
> {
  field: Field;
  open: Open;
  flags: Flags;
  total: Total;
}

/** What the solver has proved so far, and what it has yet to look at. Every other cell is unknown. */
export interface Knowledge<
  Open extends CellName = CellName,
  Safe extends CellName = CellName,
  Mines extends CellName = CellName,
  ToTryAlone extends CellName = CellName,
  ToTryInPairs extends CellName = CellName,
> {
  /** The cells whose numbers it may read. */
  open: Open;
  /** The open cells, and any hidden ones that it has proved safe. */
  safe: Safe;
  /** The mines that it has proved. A player's flags play no part. */
  mines: Mines;
  /** Open cells round which something has changed since it last looked at them. */
  toTryAlone: ToTryAlone;
  /** Open cells that it has looked at alone, but not yet beside the numbers that they overlap. */
  toTryInPairs: ToTryInPairs;
}

/** What the solver knows before it has looked at any of `Numbers`. */
export type AtFirstSight<Open extends CellName, Numbers extends CellName> = Knowledge<
  Open,
  Open,
  never,
  Numbers,
  never
>;

/** The open cells that touch a hidden one. */
export type OpenBesideHidden<Grid extends AnyGrid, Open extends CellName> = Open &
  Grid["neighborhood"][Exclude<Grid["cells"], Open>];

/** What the number on `cell` says: exactly `need` of the cells in `unknown` are mines. */
export interface Clue<
  Cell extends CellName = CellName,
  Unknown extends CellName = CellName,
  Need extends Tally = Tally,
> {
  cell: Cell;
  unknown: Unknown;
  need: Need;
}

/**
 * The clues on those of `Cells` that are open and still have an unknown neighbor.
 *
 * A 2 at b2 that touches the proved mine a1 and the unknown cells b1 and c1 gives `Clue<"b2", "b1" | "c1", "*">`.
 */
export type CluesAt<
  Field extends AnyField,
  Known extends Knowledge,
  Cells extends CellName,
> = Cells extends Known["open"]
  ? ClueAt<
      Field,
      Cells,
      Revealable<Field["grid"]["neighborhood"][Cells], Known["safe"], Known["mines"]>,
      Known["mines"]
    >
  : never;

type ClueAt<Field extends AnyField, Cell extends CellName, Unknown extends CellName, Mines> = [Unknown] extends [never]
  ? never
  : MakeClue<Cell, Unknown, Minus<MineCount<Field, Cell>, MinesAround<Field["grid"], Cell, Mines>>>;

/** The digit on an open cell. */
export type NumberAt<Field extends AnyField, Cell extends CellName> = CountDigit[MineCount<Field, Cell>];

/** How many of `Mines` touch `Cell`. */
export type MinesAround<Grid extends AnyGrid, Cell extends CellName, Mines> = CountNearby<
  Grid,
  Grid["neighborhood"][Cell] & Mines
>;

export type MakeClue<Cell extends CellName, Unknown extends CellName, Need extends Tally> = Need extends EvaluateNow
  ? Clue<Cell, Unknown, Need>
  : never;

/** The clues that touch any of `Cells`. */
export type CluesAround<Field extends AnyField, Known extends Knowledge, Cells extends CellName> = CluesAt<
  Field,
  Known,
  Field["grid"]["neighborhood"][Cells]
>;
