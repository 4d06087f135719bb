/** What the solver has proved, and what each open number says in the light of that. */
import type { CountNearby } from "../../board/cells.js";
import type { AnyGrid, CellName } from "../../board/grid.js";
import type { EvaluateNow } from "../../core/idioms.js";
import type { Minus, Tally } from "../../core/tally.js";
import type { AnySight } from "../sight.js";

/** What the solver has proved so far, and what it has yet to look at. Every other cell is unknown. */
export interface Knowledge<
  Safe extends CellName = CellName,
  Mines extends CellName = CellName,
  ToTryAlone extends CellName = CellName,
  ToTryInPairs extends CellName = CellName,
> {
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
export type AtFirstSight<Seen extends AnySight, Numbers extends CellName = OpenBesideHidden<Seen>> = Knowledge<
  Seen["open"],
  never,
  Numbers,
  never
>;

export type HiddenIn<Seen extends AnySight> = Exclude<Seen["grid"]["cells"], Seen["open"]>;

/** The open cells that touch a hidden one. */
export type OpenBesideHidden<Seen extends AnySight> = Seen["open"] & Seen["grid"]["neighborhood"][HiddenIn<Seen>];

/** Those of `Cells` that are proved neither safe nor mines. */
export type UnknownAmong<Cells extends CellName, Safe, Mines> = Cells extends Safe
  ? never
  : Cells extends Mines
    ? never
    : Cells;

/** What the number on `cell` says: exactly `need` of the cells in `unknown` are mines. */
export interface Clue<
  Cell extends CellName = CellName,
  Around extends CellName = CellName,
  Need extends Tally = Tally,
> {
  cell: Cell;
  unknown: Around;
  need: Need;
}

/**
 * The clue of a number that nobody has seen yet, for a guess that looks a move ahead. It may need any number of mines.
 * Each leaves other tokens over, and so ends a walk in a way of its own.
 */
export interface UnseenClue<Cell extends CellName = CellName, Around extends CellName = CellName>
  extends Clue<Cell, Around> {
  isUnseen: true;
}

/**
 * The clues on those of `Cells` that are open and still have an unknown neighbor.
 *
 * A 2 at b2 that touches the proved mine a1 and the unknown cells b1 and c1 gives `Clue<"b2", "b1" | "c1", "*">`.
 */
export type CluesAt<Seen extends AnySight, Known extends Knowledge, Cells extends CellName> = Cells extends Seen["open"]
  ? ClueAt<
      Seen,
      Cells,
      UnknownAmong<Seen["grid"]["neighborhood"][Cells], Known["safe"], Known["mines"]>,
      Known["mines"]
    >
  : never;

type ClueAt<Seen extends AnySight, Cell extends CellName, Around extends CellName, Mines> = [Around] extends [never]
  ? never
  : MakeClue<Cell, Around, Minus<Seen["numbers"][Cell], MinesAround<Seen["grid"], Cell, Mines>>>;

/** How many of `Mines` touch `Cell`. */
export type MinesAround<Grid extends AnyGrid, Cell extends CellName, Mines> = CountNearby<
  Grid,
  Grid["neighborhood"][Cell] & Mines
>;

export type MakeClue<Cell extends CellName, Around extends CellName, Need extends Tally> = Need extends EvaluateNow
  ? Clue<Cell, Around, Need>
  : never;

/** The clues that touch any of `Cells`. */
export type CluesAround<Seen extends AnySight, Known extends Knowledge, Cells extends CellName> = CluesAt<
  Seen,
  Known,
  Seen["grid"]["neighborhood"][Cells]
>;
