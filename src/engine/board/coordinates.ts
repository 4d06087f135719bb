/** Cells as the generator takes them, which knows zero-based numbers and no names. */
import type { Previous } from "../core/steps.generated.js";
import type { ToNumber } from "../core/tally.js";
import type { ColumnNumber } from "./axes.generated.js";
import type { ListNearby } from "./cells.js";
import type { AnyGrid, CellName } from "./grid.js";

/** `"e1"` gives `[4, 0]`. */
export type Coordinates<Grid extends AnyGrid, Cell extends CellName> = [
  x: ToNumber<Previous[ColumnNumber[Grid["columnOf"][Cell]]]>,
  y: ToNumber<Previous[Grid["rowOf"][Cell]]>,
];

/** The neighbors of `Cell`, for `RandomsBitsPair`: a knight on a1 has `["2,1", "1,2"]`. It knows the plain ones itself. */
export type NeighborPairs<Grid extends AnyGrid, Cell extends CellName> = Grid["shape"]["label"] extends ""
  ? "square"
  : PairsOf<Grid, ListNearby<Grid, Cell, Exclude<Grid["neighborhood"][Cell], Cell>>>;

type PairsOf<Grid extends AnyGrid, Names, Pairs extends string[] = []> = Names extends `${infer Cell} ${infer Rest}`
  ? PairsOf<Grid, Rest, [...Pairs, `${Coordinates<Grid, Cell>[0]},${Coordinates<Grid, Cell>[1]}`]>
  : Pairs;
