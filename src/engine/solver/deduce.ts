/**
 * Reasoning from one number, and from two that overlap.
 *
 * A round looks at all its clues at once: distribution is the loop, and the union of findings is the result.
 */
import type { CountNearby } from "../board/cells.js";
import type { AnyField } from "../board/field.js";
import type { AnyGrid } from "../board/grid.js";
import type { Clue, ClueAt, CluesAround, Notes } from "./clues.js";

/** Cells that are proved, and the clue that proves them, alone or with a partner. */
export interface Finding<
  Safe extends string = string,
  Mines extends string = string,
  By extends string = string,
  Partner extends string = string,
> {
  safe: Safe;
  mines: Mines;
  clue: By;
  partner: Partner;
}

export type IsStuck<Known extends Notes> = [Known["fresh"] | Known["stale"]] extends [never] ? true : false;

/** One round: single numbers while there are fresh ones, and pairs otherwise. */
export type Look<Field extends AnyField, Known extends Notes> = [Known["fresh"]] extends [never]
  ? Pairs<Field, Known, ClueAt<Field, Known["open"], Known["mines"], Known["stale"]>>
  : Singles<Field["grid"], ClueAt<Field, Known["open"], Known["mines"], Known["fresh"]>>;

type Singles<Grid extends AnyGrid, One> = One extends Clue
  ? One["need"] extends ""
    ? Finding<One["unknown"], never, One["cell"], never>
    : One["need"] extends CountNearby<Grid, One["unknown"]>
      ? Finding<never, One["unknown"], One["cell"], never>
      : never
  : never;

type Pairs<Field extends AnyField, Known extends Notes, One> = One extends Clue
  ? BothWays<Field["grid"], One, CluesAround<Field, Known, One["unknown"]>>
  : never;

type BothWays<Grid extends AnyGrid, One extends Clue, Other> = Other extends Clue
  ? Other["cell"] extends One["cell"]
    ? never
    : Pair<Grid, One, Other> | Pair<Grid, Other, One>
  : never;

/** If `High` needs a mine on every cell that `Low` cannot see, then the shared cells hold all the mines of `Low`. */
type Pair<
  Grid extends AnyGrid,
  High extends Clue,
  Low extends Clue,
  Mines extends string = Exclude<High["unknown"], Low["unknown"]>,
> = High["need"] extends `${Low["need"]}${CountNearby<Grid, Mines>}`
  ? Finding<Exclude<Low["unknown"], High["unknown"]>, Mines, Low["cell"], High["cell"]>
  : never;

/** The notes after a round, with its safe cells open. */
export type Learn<Grid extends AnyGrid, Known extends Notes, Safe extends string, Mines extends string> =
  StillStale<Known> extends infer Stale extends string
    ? Notes<
        Known["open"] | Safe,
        Known["mines"] | Mines,
        Grid["neighborhood"][Safe | Mines] & (Known["open"] | Safe),
        Stale
      >
    : never;

/** A round of single numbers leaves its clues for the pairs, and a round of pairs leaves none. */
type StillStale<Known extends Notes> = [Known["fresh"]] extends [never] ? never : Known["stale"] | Known["fresh"];
