/**
 * Moves mines until logic clears the board. This is part of the saved-game format: see docs/format.md.
 *
 * A pass plays the board from the first click, and lifts a mine wherever it is stuck. If the mine fits somewhere among
 * the cells that no number touches yet, every earlier deduction still holds. If not, it is owed: it goes back once the
 * pass is over, and a new pass checks the result.
 */
import type { FirstCell } from "../board/cells.js";
import type { AnyGrid } from "../board/grid.js";
import type { CellOf } from "../board/set-bomb.js";
import type { Area } from "../board/sizes.js";
import type { Without } from "../core/names.js";
import type { Next } from "../core/steps.generated.js";
import type { TallyOf } from "../core/tally.js";
import type { Die } from "../random/die.js";
import type { Draw } from "../random/draw.js";
import type { NextWord } from "../random/word.js";
import type { Settle } from "./no-guess-rules.js";

/** The mines of a board that needs no guess from `Click`, or `undefined` when the fuel runs out. */
export type Repair<
  Grid extends AnyGrid,
  Mines extends string,
  Click extends string,
  Word extends string,
  Fuel extends string = TallyOf<5000>,
> = Fuel extends `${PassCost<Grid>}${infer Rest}`
  ? Pass<Grid, Mines, Settle<Grid, Mines, Click, Click>, "", Word, Rest> extends infer End extends Passed
    ? End["owed"] extends ""
      ? End["mines"]
      : PayBack<Grid, End["mines"], Click, End["owed"], End["word"]> extends [
            infer Paid extends string,
            infer Later extends string,
          ]
        ? Repair<Grid, Paid, Click, Later, End["fuel"]>
        : undefined
    : undefined
  : undefined;

type PassCost<Grid extends AnyGrid> = `${Area<Grid["width"], Grid["height"]>}${TallyOf<50>}`;
type LiftCost = TallyOf<10>;

interface Passed<
  Mines extends string = string,
  Owed extends string = string,
  Word extends string = string,
  Fuel extends string = string,
> {
  mines: Mines;
  owed: Owed;
  word: Word;
  fuel: Fuel;
}

/** Lifts mines until no safe cell is unknown. `Known` is as far as logic gets. */
type Pass<
  Grid extends AnyGrid,
  Mines extends string,
  Known extends string,
  Owed extends string,
  Word extends string,
  Fuel extends string,
> = Grid["cells"] extends Known | Mines
  ? Passed<Mines, Owed, Word, Fuel>
  : Fuel extends `${LiftCost}${infer Rest}`
    ? Lift<Grid, Mines, Known, Word> extends [infer Cell extends string, infer Target extends string]
      ? Without<Mines, Cell> | Target extends infer Moved extends string
        ? [Target] extends [never]
          ? Pass<Grid, Moved, Settle<Grid, Moved, Without<Known, Cell>, Cell>, `${Owed}*`, Word, Rest>
          : Pass<Grid, Moved, Settle<Grid, Moved, Known, Cell>, Owed, NextWord<Word>, Rest>
        : never
      : never
    : undefined;

/**
 * `[mine to lift, cell to put it on]`: the first unsettled mine that a number touches. Where there is none, settled
 * mines have walled some cells in, and one of those is lifted, with no cell to put it on.
 */
type Lift<
  Grid extends AnyGrid,
  Mines extends string,
  Known extends string,
  Word extends string,
  Border extends string = Grid["neighborhood"][Exclude<Known, Mines>],
  Stuck extends string = Exclude<Mines & Border, Known>,
> = [Stuck] extends [never]
  ? [FirstCell<Grid, Known & Grid["neighborhood"][Exclude<Grid["cells"], Known>]>, never]
  : [FirstCell<Grid, Stuck>, Drop<Grid, Border | Mines, Word>];

/** Owed mines go where they touch no other, which is where they are least likely to need a guess. */
type PayBack<
  Grid extends AnyGrid,
  Mines extends string,
  Click extends string,
  Owed extends string,
  Word extends string,
> = Owed extends `*${infer Fewer}`
  ? Grid["cells"] extends Grid["neighborhood"][Click] | Mines
    ? undefined
    : Drop<
          Grid,
          Grid["cells"] extends Grid["neighborhood"][Click | Mines]
            ? Grid["neighborhood"][Click] | Mines
            : Grid["neighborhood"][Click | Mines],
          Word
        > extends infer Target extends string
      ? PayBack<Grid, Mines | Target, Click, Fewer, NextWord<Word>>
      : never
  : [Mines, Word];

/** A cell that is not `Taken`, looking down and then right from a random cell, round the edges; or `never`. */
type Drop<Grid extends AnyGrid, Taken, Word extends string> = Grid["cells"] extends Taken
  ? never
  : CellOf<Draw<Die<Grid["width"]>, Die<Grid["height"]>, Word, never, "*">> extends infer Start extends string
    ? FreeRow<Grid, Taken, Grid["columnOf"][Start], Grid["rowOf"][Start]>
    : never;

type FreeRow<
  Grid extends AnyGrid,
  Taken,
  Column extends string,
  Row extends string,
> = `${Grid["columns"]}${Row}` extends Taken
  ? FreeRow<Grid, Taken, Column, Row extends Grid["lastRow"] ? "1" : Next[Row]>
  : FreeCell<Grid, Taken, Column, Row>;

type FreeCell<Grid extends AnyGrid, Taken, Column extends string, Row extends string> = `${Column}${Row}` extends Taken
  ? FreeCell<Grid, Taken, Column extends Grid["lastColumn"] ? "a" : Next[Column], Row>
  : `${Column}${Row}`;
