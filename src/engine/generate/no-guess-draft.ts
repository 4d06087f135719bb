/**
 * A board under repair, and how one of its mines moves. This is part of the saved-game format: see docs/saved-games.md.
 *
 * Read `no-guess-rules.ts` first, for what "logic", "proved" and "unknown" mean here.
 */
import type { FirstInOrder } from "../board/cells.js";
import type { AnyGrid, CellName } from "../board/grid.js";
import type { CellOf } from "../board/set-bomb.js";
import type { Without } from "../core/names.js";
import type { Next } from "../core/steps.generated.js";
import type { Draw } from "../random/draw.js";
import type { NextWord, Word } from "../random/word.js";

/** The mines as they stand, and the word that the next random choice comes from. As a parameter, it is `Drafted`. */
export interface Draft<Mines extends CellName = CellName, Source extends Word = Word> {
  mines: Mines;
  word: Source;
}

/** Where a mine is to move. Either cell is `never` if none was found. */
export interface Shift<Origin extends CellName = CellName, Target extends CellName = CellName> {
  from: Origin;
  to: Target;
}

type NoShift = Shift<never, never>;

/**
 * The shift that may get logic going again: from the first unknown mine that a clue touches, to a cell that no clue
 * touches. `InSight` is the open cells and their neighbors.
 *
 *     const from = first(mines.intersection(inSight).difference(proved))
 *     return { from, to: from && pickOutside(inSight, mines) }
 *
 * With only a1 open and mines on b1 and b2, the mine at b1 goes to some cell outside a1, b1, a2 and b2.
 *
 * All that was proved stays so. A clue that proved cells alone has no unknown neighbor left. Two that proved cells
 * together have only those left that they share, and a mine less there takes one off both numbers.
 */
export type ShiftOutOfSight<
  Grid extends AnyGrid,
  Drafted extends Draft,
  Proved extends CellName,
  InSight extends CellName = Grid["neighborhood"][Exclude<Proved, Drafted["mines"]>],
> =
  FirstInOrder<Grid, Exclude<Drafted["mines"] & InSight, Proved>> extends infer Origin extends CellName
    ? [Origin] extends [never]
      ? NoShift
      : PickCell<Grid, InSight | Drafted["mines"], Drafted["word"]> extends infer Target extends CellName
        ? Shift<Origin, Target>
        : never
    : never;

/** `Drafted` with the mine at `Origin` on `Target`. */
export type MoveMine<Drafted extends Draft, Origin extends CellName, Target extends CellName> = PutMine<
  TakeMine<Drafted, Origin>,
  Target
>;

/** `Drafted` without its mine at `Cell`. */
export type TakeMine<Drafted extends Draft, Cell extends CellName> =
  Without<Drafted["mines"], Cell> extends infer Others extends CellName ? Draft<Others, Drafted["word"]> : never;

/** `Drafted` with a mine at `Cell`. The random word that picked the cell is used up, so the next one takes its place. */
export type PutMine<Drafted extends Draft, Cell extends CellName> =
  NextWord<Drafted["word"]> extends infer Source extends Word ? Draft<Drafted["mines"] | Cell, Source> : never;

/**
 * A cell that is not `Taken`, or `never`. It starts at a random cell, goes down to the first row that has such a cell,
 * and then right until it finds one. After the last row or column comes the first.
 *
 * From a2, with a2 taken, it gives b2. With all of row 2 and the rows below taken, it gives a1.
 */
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
