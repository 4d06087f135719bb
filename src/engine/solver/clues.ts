/** What the solver may know. Of the mines, it reads only the numbers on open cells. */
import type { CountNearby } from "../board/cells.js";
import type { AnyField, MineCount } from "../board/field.js";
import type { Minus } from "../core/tally.js";
import type { Revealable } from "../rules/flood.js";

/** What the solver knows, and which open cells it has yet to look at: `fresh` alone, and `stale` in pairs. */
export interface Notes<
  Open extends string = string,
  Mines extends string = string,
  Fresh extends string = string,
  Stale extends string = string,
> {
  open: Open;
  /** The mines that it has proved. A player's flags play no part. */
  mines: Mines;
  fresh: Fresh;
  stale: Stale;
}

/** An open cell: exactly `need` (a tally) of the cells in `unknown` are mines. */
export interface Clue<Cell extends string = string, Unknown extends string = string, Need extends string = string> {
  cell: Cell;
  unknown: Unknown;
  need: Need;
}

/** The clues on those of `Cells` that are open and still have an unknown neighbor. */
export type ClueAt<Field extends AnyField, Open, Mines, Cells extends string> = Cells extends Open
  ? Revealable<Field["grid"]["neighborhood"][Cells], Open, Mines> extends infer Unknown extends string
    ? [Unknown] extends [never]
      ? never
      : MakeClue<
          Cells,
          Unknown,
          Minus<MineCount<Field, Cells>, CountNearby<Field["grid"], Field["grid"]["neighborhood"][Cells] & Mines>>
        >
    : never
  : never;

type MakeClue<Cell extends string, Unknown extends string, Need extends string> = Need extends unknown
  ? Clue<Cell, Unknown, Need>
  : never;

/** The clues that touch any of `Cells`. */
export type CluesAround<Field extends AnyField, Known extends Notes, Cells extends string> = ClueAt<
  Field,
  Known["open"],
  Known["mines"],
  Field["grid"]["neighborhood"][Cells]
>;
