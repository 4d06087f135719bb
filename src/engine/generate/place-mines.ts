/** Places the mines, at the first reveal. */

import type { Coordinates, NeighborPairs } from "../board/coordinates.js";
import type { FieldOf } from "../board/field.js";
import type { AnyGrid, CellName } from "../board/grid.js";
import type { SetBomb } from "../board/set-bomb.js";
import type { OnceKnown } from "../core/idioms.js";
import type { Pair } from "../random/draw.js";
import type { FirstClickRule, RandomsBitsPair } from "../random/pairs.js";
import type { AnySeed, MixSeed, Stir } from "../random/seed.js";
import type { Repair } from "./no-guess.js";

/** How to place the mines of a game from a seed. (In the solver, a placement is one choice of cells for the mines.) */
export interface Placement<out Seed extends AnySeed, out Rule extends FirstClickRule, out NoGuess extends boolean> {
  seed: Seed;
  firstClickRule: Rule;
  noGuess: NoGuess;
}

export type AnyPlacement = Placement<AnySeed, FirstClickRule, boolean>;

/** The `Count` mines of a game whose first reveal is `Click`; `None` if it must need no guess, and none were found. */
export type PlaceMines<
  Grid extends AnyGrid,
  Count extends number,
  How extends AnyPlacement,
  Click extends CellName,
> = Click extends OnceKnown
  ? RandomsBitsPair<
      How["seed"],
      Grid["width"],
      Grid["height"],
      Count,
      Coordinates<Grid, Click>,
      How["firstClickRule"],
      NeighborPairs<Grid, Click>
    > extends infer Pairs extends Pair
    ? SetBomb<Grid["width"], Grid["height"], Pairs> extends { mines: infer Mines extends CellName }
      ? How["noGuess"] extends true
        ? Repair<Grid, Mines, Click, Stir<MixSeed<How["seed"]>>>
        : Mines
      : never
    : never
  : never;

/** The field with those mines. They are not among its arguments, so no hover or error gives them away. */
export interface SeededField<
  in out Grid extends AnyGrid,
  in out Count extends number,
  in out How extends AnyPlacement,
  in out Click extends CellName,
> extends FieldOf<Grid, PlaceMines<Grid, Count, How, Click> & CellName> {
  firstClick: Click;
}
