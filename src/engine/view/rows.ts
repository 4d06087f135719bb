/** Boards as tuples of strings, for tests and programs. */

import type { BoardText } from "../board/board-text.js";
import type { Face } from "../board/faces.js";
import type { AnyField, Content, FieldOf } from "../board/field.js";
import type { GridOf } from "../board/grid.js";
import type { Loaded, ReadLayout } from "../board/layout.js";
import type { AnyShape, LoneShapeProblem, ShapeIn, ShapeOptions, WrapProblem } from "../board/shapes.js";
import type { Refusal } from "../core/input.js";
import type { Checked, Game } from "../game/checked.js";
import type { HasMines } from "../game/queries.js";
import type { AnyGame } from "../game/state.js";
import type { Lines, Picture } from "./draw.js";

/**
 * The board as a tuple of strings, one character a cell: `#` hidden, `F` a flag, `0` to `8` open. After a loss there
 * are also `X` for an opened mine, `*` for an unflagged mine and `W` for a wrong flag. After a win every mine is `F`.
 * An invalid game has no rows.
 *
 * @example
 * ```ts
 * import type { NewGame, Play, Rows } from "typesweeper";
 *
 * type Board = Rows<Play<NewGame<{ layout: ["*..*"] }>, "b1 !c1 +b1">>;
 * //=> ["X1W*"]
 * ```
 */
export type Rows<G extends Game> = RowsOf<Checked<G>> extends infer Drawn extends string[] ? Drawn : never;

type RowsOf<G extends AnyGame> = G["status"] extends "invalid"
  ? []
  : Lines<G["field"]["grid"], Picture<G, { [Key in Face]: Key }>>;

/**
 * The spoiler: rows of `*` for a mine and `.` for a safe cell, or `undefined` until the mines are placed.
 *
 * @example
 * ```ts
 * import type { Layout, NewGame, Play } from "typesweeper";
 *
 * type Mines = Layout<Play<NewGame<{ width: 3; height: 1; mines: 1 }>, "a1">>;
 * //=> ["..*"]
 * ```
 */
export type Layout<G extends Game> = HasMines<Checked<G>> extends true ? Spoiler<Checked<G>["field"]> : undefined;

type Spoiler<Field extends AnyField> = Lines<
  Field["grid"],
  { [Cell in Field["grid"]["cells"]]: Cell extends Field["mines"] ? "*" : "." }
>;

/**
 * Rows of `*` for a mine and `0` to `8` for the number of mines next to a safe cell. It takes any form that the
 * `layout` of a setup may have, and `Shape` has the `grid` and `wrap` of one. Bad input gives `{ problem }`.
 *
 * @example
 * ```ts
 * import type { CountNeighbors } from "typesweeper";
 *
 * type Counts = CountNeighbors<["*..", "..*"]>;
 * //=> ["*21", "12*"]
 * type Knights = CountNeighbors<["*..", "...", "..."], { grid: "knight" }>;
 * //=> ["*00", "001", "010"]
 * ```
 */
export type CountNeighbors<Mines extends BoardText, Shape extends ShapeOptions = { grid: "square" }> =
  LoneShapeProblem<Shape> extends infer Message extends string
    ? Refusal<Message>
    : CountLoaded<ReadLayout<Mines>, ShapeIn<Shape>>;

type CountLoaded<Read, Shape extends AnyShape> = Read extends Loaded
  ? WrapProblem<GridOf<Read["width"], Read["height"], Shape>> extends infer Message extends string
    ? Refusal<Message>
    : Read["width"] extends 0
      ? EmptyRows<Read["height"]>
      : Contents<FieldOf<GridOf<Read["width"], Read["height"], Shape>, Read["mines"]>>
  : Read;

type Contents<Field extends AnyField> = Lines<
  Field["grid"],
  { [Cell in Field["grid"]["cells"]]: Content<Field, Cell> }
>;

type EmptyRows<Height, Done extends string[] = []> = Done["length"] extends Height
  ? Done
  : EmptyRows<Height, [...Done, ""]>;
