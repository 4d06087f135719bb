/** Places the mines, at the first reveal. */
import type { ColumnNumber } from "../board/axes.generated.js";
import type { AnyGrid } from "../board/grid.js";
import type { SetBomb } from "../board/set-bomb.js";
import type { Previous } from "../core/steps.generated.js";
import type { ToNumber } from "../core/tally.js";
import type { RandomsBitsPair } from "../random/pairs.js";
import type { AnyPlan } from "./state.js";

/** The mines of a game whose first reveal is `Click`, or a `Refusal`. */
export type Deal<Grid extends AnyGrid, Mines extends number, Plan extends AnyPlan, Click extends string> =
  RandomsBitsPair<
    Plan["seed"],
    Grid["width"],
    Grid["height"],
    Mines,
    Coordinates<Grid, Click>,
    Plan["spare"]
  > extends infer Pairs extends string
    ? MinesOf<SetBomb<Grid["width"], Grid["height"], Pairs>>
    : never;

type MinesOf<Board> = Board extends { mines: infer Cells extends string } ? Cells : never;

type Coordinates<Grid extends AnyGrid, Cell extends string> = [
  x: ToNumber<Previous[ColumnNumber[Grid["columnOf"][Cell]]]>,
  y: ToNumber<Previous[Grid["rowOf"][Cell]]>,
];
