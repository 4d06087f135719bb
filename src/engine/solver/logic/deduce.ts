/**
 * Reasoning from one number, and from two that overlap.
 *
 * A round looks at all its clues at once: distribution is the loop, and the union of findings is the result.
 */
import type { CountNearby } from "../../board/cells.js";
import type { AnyField } from "../../board/field.js";
import type { AnyGrid, CellName } from "../../board/grid.js";
import type { ForEach } from "../../core/idioms.js";
import type { Limits } from "../../core/limits.js";
import type { Previous } from "../../core/steps.generated.js";
import type { AtFirstSight, Clue, CluesAround, CluesAt, Knowledge, OpenBesideHidden } from "./clues.js";

/** Cells that are proved, and the number that proves them, alone or with a partner. */
export interface Finding<
  Safe extends CellName = CellName,
  Mines extends CellName = CellName,
  By extends CellName = CellName,
  Partner extends CellName = CellName,
> {
  safe: Safe;
  mines: Mines;
  clue: By;
  partner: Partner;
}

export type IsStuck<Known extends Knowledge> = [Known["toTryAlone"] | Known["toTryInPairs"]] extends [never]
  ? true
  : false;

/** The findings of one round: from single numbers while there are any to try, and otherwise from pairs. */
export type DeduceRound<Field extends AnyField, Known extends Knowledge> = [Known["toTryAlone"]] extends [never]
  ? FromPairs<Field, Known, CluesAt<Field, Known, Known["toTryInPairs"]>>
  : FromSingles<Field["grid"], CluesAt<Field, Known, Known["toTryAlone"]>>;

/** A clue that needs no mine has only safe cells left. One that needs as many as it has cells has only mines. */
type FromSingles<Grid extends AnyGrid, Each extends Clue> = Each extends ForEach
  ? Each["need"] extends ""
    ? Finding<Each["unknown"], never, Each["cell"], never>
    : Each["need"] extends CountNearby<Grid, Each["unknown"]>
      ? Finding<never, Each["unknown"], Each["cell"], never>
      : never
  : never;

type FromPairs<Field extends AnyField, Known extends Knowledge, Each extends Clue> = Each extends ForEach
  ? BothWays<Field["grid"], Each, CluesAround<Field, Known, Each["unknown"]>>
  : never;

type BothWays<Grid extends AnyGrid, One extends Clue, Other extends Clue> = Other extends ForEach
  ? Other["cell"] extends One["cell"]
    ? never
    : FromPair<Grid, One, Other> | FromPair<Grid, Other, One>
  : never;

/**
 * The cells that two clues share hold at most what `Low` needs. If `High` can then be met only with a mine on every
 * cell of its own, those are mines, the shared cells hold all the mines of `Low`, and the cells that only `Low` has are
 * safe.
 *
 *     a b c d      High is the 2, and Low is the 1. They share b and c.
 *     . 2 1 .      So a is a mine, and d is safe.
 */
type FromPair<
  Grid extends AnyGrid,
  High extends Clue,
  Low extends Clue,
  OnlyHigh extends CellName = Exclude<High["unknown"], Low["unknown"]>,
> = High["need"] extends `${Low["need"]}${CountNearby<Grid, OnlyHigh>}`
  ? Finding<Exclude<Low["unknown"], High["unknown"]>, OnlyHigh, Low["cell"], High["cell"]>
  : never;

/** What becomes of a cell that is proved safe. To play is to open it and read its number; to advise is not to. */
export type SafeCells = "open them" | "leave them hidden";

/** What is known once `Safe` and `Mines` are proved. The numbers round them are worth another look. */
export type Learn<
  Grid extends AnyGrid,
  Known extends Knowledge,
  Safe extends CellName,
  Mines extends CellName,
  Open extends CellName = Known["open"] | Safe,
> =
  LeftForPairs<Known> extends infer InPairs extends CellName
    ? Knowledge<Open, Known["safe"] | Safe, Known["mines"] | Mines, Grid["neighborhood"][Safe | Mines] & Open, InPairs>
    : never;

/** A round of single numbers leaves its clues for the pairs, and a round of pairs leaves none. */
type LeftForPairs<Known extends Knowledge> = [Known["toTryAlone"]] extends [never]
  ? never
  : Known["toTryInPairs"] | Known["toTryAlone"];

/**
 * What is known after a burst of rounds.
 *
 *     while (stepsLeft-- && !isStuck(known)) known = learn(known, deduceRound(known))
 */
export type Deduce<
  Field extends AnyField,
  Known extends Knowledge,
  Then extends SafeCells,
  StepsLeft extends string = `${Limits["rounds"]}`,
> = StepsLeft extends "0"
  ? Known
  : IsStuck<Known> extends true
    ? Known
    : DeduceRound<Field, Known> extends infer Found extends Finding
      ? Deduce<
          Field,
          Learn<
            Field["grid"],
            Known,
            Found["safe"],
            Found["mines"],
            Then extends "open them" ? Known["open"] | Found["safe"] : Known["open"]
          >,
          Then,
          Previous[StepsLeft]
        >
      : never;

/** What the numbers prove alone and in pairs, with no cell opened. */
export type DeduceAll<Field extends AnyField, Open extends CellName> = Deduce<
  Field,
  AtFirstSight<Open, OpenBesideHidden<Field["grid"], Open>>,
  "leave them hidden"
>;
