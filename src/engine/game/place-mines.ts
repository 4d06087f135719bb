/** Places the mines, at the first reveal. */
import type { ColumnNumber } from "../board/axes.generated.js";
import type { AnyGrid } from "../board/grid.js";
import type { SetBomb } from "../board/set-bomb.js";
import type { Refusal } from "../core/input.js";
import type { Previous } from "../core/steps.generated.js";
import type { ToNumber } from "../core/tally.js";
import type { RandomsBitsPair } from "../random/pairs.js";
import type { MixSeed, Stir } from "../random/seed.js";
import type { Repair } from "../solver/no-guess.js";
import type { AnyPlacement } from "./state.js";

export type NoFairBoard = "found no board that needs no guess: try another seed, fewer mines or a smaller board";

/** The mines of a game whose first reveal is `Click`, or a `Refusal`. */
export type PlaceMines<
  Grid extends AnyGrid,
  Count extends number,
  Placement extends AnyPlacement,
  Click extends string,
> =
  RandomsBitsPair<
    Placement["seed"],
    Grid["width"],
    Grid["height"],
    Count,
    Coordinates<Grid, Click>,
    Placement["spare"]
  > extends infer Pairs extends string
    ? SetBomb<Grid["width"], Grid["height"], Pairs> extends { mines: infer Mines extends string }
      ? Placement["noGuess"] extends true
        ? OrRefusal<Repair<Grid, Mines, Click, Stir<MixSeed<Placement["seed"]>>>>
        : Mines
      : never
    : never;

type OrRefusal<Mines> = [Mines] extends [string] ? Mines : Refusal<NoFairBoard>;

type Coordinates<Grid extends AnyGrid, Cell extends string> = [
  x: ToNumber<Previous[ColumnNumber[Grid["columnOf"][Cell]]]>,
  y: ToNumber<Previous[Grid["rowOf"][Cell]]>,
];
