/** A board under repair, and how one of its mines moves. This is part of the saved-game format: see docs/format.md. */
import type { FirstCell } from "../board/cells.js";
import type { AnyGrid, CellName } from "../board/grid.js";
import type { CellOf } from "../board/set-bomb.js";
import type { Without } from "../core/names.js";
import type { Next } from "../core/steps.generated.js";
import type { Draw } from "../random/draw.js";
import type { NextWord, Word } from "../random/word.js";

/** The mines as they stand, and the word that the next random choice comes from. */
export interface Draft<Mines extends CellName = CellName, Source extends Word = Word> {
  mines: Mines;
  word: Source;
}

/** Where a mine is to move. Either cell is `never` if none was found. */
export interface Shift<From extends CellName = CellName, To extends CellName = CellName> {
  from: From;
  to: To;
}

/**
 * The move that gets logic going again: from the first unknown mine that a clue touches, to a cell that no clue
 * touches. Both cells are unknown, and no rule depends on what an unknown cell holds, so all that was proved stays so.
 *
 * `Seen` is the open cells and their neighbors.
 */
export type ShiftOutOfSight<
  Grid extends AnyGrid,
  Board extends Draft,
  Proved extends CellName,
  Seen extends CellName = Grid["neighborhood"][Exclude<Proved, Board["mines"]>],
> =
  FirstCell<Grid, Exclude<Board["mines"] & Seen, Proved>> extends infer From extends CellName
    ? [From] extends [never]
      ? Shift<never, never>
      : PickCell<Grid, Seen | Board["mines"], Board["word"]> extends infer To extends CellName
        ? Shift<From, To>
        : never
    : never;

/** `Board` without its mine at `Cell`. */
export type TakeMine<Board extends Draft, Cell extends CellName> =
  Without<Board["mines"], Cell> extends infer Others extends CellName ? Draft<Others, Board["word"]> : never;

/** `Board` with a mine at `Cell`. Its word picked that cell, and is used up. */
export type PutMine<Board extends Draft, Cell extends CellName> =
  NextWord<Board["word"]> extends infer Source extends Word ? Draft<Board["mines"] | Cell, Source> : never;

/** A cell that is not `Taken`, looking down and then right from a random cell, round the edges; or `never`. */
export type PickCell<Grid extends AnyGrid, Taken, Source extends Word> = Grid["cells"] extends Taken
  ? never
  : RandomCell<Grid, Source> extends infer Start extends CellName
    ? LookDown<Grid, Taken, Grid["columnOf"][Start], Grid["rowOf"][Start]>
    : never;

/** The first cell that the generator draws from `Source`. */
type RandomCell<Grid extends AnyGrid, Source extends Word> = CellOf<
  Draw<Grid["width"], Grid["height"], Source, never, "*">
>;

type LookDown<
  Grid extends AnyGrid,
  Taken,
  Column extends string,
  Row extends string,
> = `${Grid["columns"]}${Row}` extends Taken
  ? LookDown<Grid, Taken, Column, Row extends Grid["lastRow"] ? "1" : Next[Row]>
  : LookRight<Grid, Taken, Column, Row>;

type LookRight<Grid extends AnyGrid, Taken, Column extends string, Row extends string> = `${Column}${Row}` extends Taken
  ? LookRight<Grid, Taken, Column extends Grid["lastColumn"] ? "a" : Next[Column], Row>
  : `${Column}${Row}`;
