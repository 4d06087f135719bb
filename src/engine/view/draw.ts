/** Turns cells into text. Every board, whatever it shows, is drawn by `Line`. */

import type { CountDigit } from "../board/field.js";
import type { AnyGrid } from "../board/grid.js";
import type { Next } from "../core/steps.generated.js";
import type { Table } from "../core/table.js";
import type { Game } from "../game/state.js";

/** For each cell, the symbol for what a player sees there. `Symbols` has one for each character of `Rows`. */
export type Picture<G extends Game, Symbols extends Table> = Paint<
  G["field"]["grid"]["cells"],
  G["field"]["numbers"] & G["open"],
  G["field"]["count"],
  G,
  Symbols
>;

/** Most cells show a number. What that needs comes as parameters, to save reading it from `G` for each. */
type Paint<Cells extends string, Numbers, Count extends Table, G extends Game, Symbols extends Table> = {
  [Cell in Cells]: Symbols[Cell extends Numbers ? CountDigit[Count[Cell]] : FaceOf<G, Cell>];
};

/** What a player sees on a cell that shows no number. */
type FaceOf<G extends Game, Cell> = Cell extends G["open"]
  ? Cell extends G["field"]["mines"]
    ? "X"
    : "0"
  : G["status"] extends "won"
    ? "F"
    : G["status"] extends "lost"
      ? Unmasked<Cell, G["field"]["mines"], G["flags"]>
      : Cell extends G["flags"]
        ? "F"
        : "#";

/** A loss shows where the mines were. */
type Unmasked<Cell, Mines, Flags> = Cell extends Flags
  ? Cell extends Mines
    ? "F"
    : "W"
  : Cell extends Mines
    ? "*"
    : "#";

/**
 * One row from `Column` to `Last`. `Picture` is a table from cell to symbol, and only the entries that are drawn are
 * ever computed.
 */
export type Line<
  Picture extends Table,
  Row extends string,
  Column extends string,
  Last extends string,
  Gap extends string = "",
  Done extends string = "",
> = Column extends Last
  ? `${Done}${Picture[`${Column}${Row}`]}`
  : Line<Picture, Row, Next[Column], Last, Gap, `${Done}${Picture[`${Column}${Row}`]}${Gap}`>;

/** Every row of a grid, as a tuple. */
export type Lines<
  Grid extends AnyGrid,
  Picture extends Table,
  Row extends string = "1",
  Done extends string[] = [],
> = Row extends Grid["rows"]
  ? Line<Picture, Row, "a", Grid["lastColumn"]> extends infer Text extends string
    ? Lines<Grid, Picture, Next[Row], [...Done, Text]>
    : never
  : Done;
