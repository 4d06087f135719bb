/**
 * Reasoning from one number, and from two that overlap.
 *
 * A round looks at all its clues at once: distribution is the loop, and the union of findings is the result.
 */
import type { CountNearby } from "../../board/cells.js";
import type { AnyGrid, CellName } from "../../board/grid.js";
import type { ForEach } from "../../core/idioms.js";
import type { Previous } from "../../core/steps.generated.js";
import type { Table } from "../../core/table.js";
import type { Budgets } from "../budgets.js";
import type { AnySight } from "../sight.js";
import type { AtFirstSight, Clue, CluesAround, CluesAt, Knowledge } from "./clues.js";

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
export type DeduceRound<Seen extends AnySight, Known extends Knowledge> = [Known["toTryAlone"]] extends [never]
  ? FromPairs<Seen, Known, CluesAt<Seen, Known, Known["toTryInPairs"]>>
  : FromSingles<Seen["grid"], CluesAt<Seen, Known, Known["toTryAlone"]>>;

/** A clue that needs no mine has only safe cells left. One that needs as many as it has cells has only mines. */
type FromSingles<Grid extends AnyGrid, Each extends Clue> = Each extends ForEach
  ? Each["need"] extends ""
    ? Finding<Each["unknown"], never, Each["cell"], never>
    : Each["need"] extends CountNearby<Grid, Each["unknown"]>
      ? Finding<never, Each["unknown"], Each["cell"], never>
      : never
  : never;

type FromPairs<Seen extends AnySight, Known extends Knowledge, Each extends Clue> = Each extends ForEach
  ? FromPairBothWays<Seen["grid"], Each, CluesAround<Seen, Known, Each["unknown"]>>
  : never;

type FromPairBothWays<Grid extends AnyGrid, One extends Clue, Other extends Clue> = Other extends ForEach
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
  HighAlone extends CellName = Exclude<High["unknown"], Low["unknown"]>,
> = High["need"] extends `${Low["need"]}${CountNearby<Grid, HighAlone>}`
  ? Finding<Exclude<Low["unknown"], High["unknown"]>, HighAlone, Low["cell"], High["cell"]>
  : never;

/**
 * What is known once `Safe` and `Mines` are proved. The numbers round them are worth another look. Unless `Open` says
 * otherwise, every safe cell is opened.
 */
export type Learn<
  Grid extends AnyGrid,
  Known extends Knowledge,
  Safe extends CellName,
  Mines extends CellName,
  Open extends CellName = Known["safe"] | Safe,
> =
  LeftForPairs<Known> extends infer InPairs extends CellName
    ? Knowledge<Known["safe"] | Safe, Known["mines"] | Mines, Grid["neighborhood"][Safe | Mines] & Open, InPairs>
    : never;

/** A round of single numbers leaves its clues for the pairs, and a round of pairs leaves none. */
type LeftForPairs<Known extends Knowledge> = [Known["toTryAlone"]] extends [never]
  ? never
  : Known["toTryInPairs"] | Known["toTryAlone"];

/**
 * What the numbers prove alone and in pairs, with no cell opened.
 *
 *     while (roundsLeft-- && !isStuck(known)) known = learn(known, deduceRound(known))
 */
export type Deduce<Seen extends AnySight> =
  DeduceOn<Seen, AtFirstSight<Seen>, `${Budgets["rounds"]}`> extends infer Known extends Knowledge ? Known : never;

/** Some of that, for much less work: it starts from the numbers within two steps of `Cells`. */
export type DeduceNear<
  Seen extends AnySight,
  Cells extends CellName,
  Near extends Table = Seen["grid"]["neighborhood"],
> = DeduceOn<Seen, AtFirstSight<Seen, Near[Near[Cells]] & Seen["open"]>, `${Budgets["nearRounds"]}`>;

// biome-ignore format: a flat ladder
type DeduceOn<Seen extends AnySight, Known extends Knowledge, RoundsLeft extends string> =
  RoundsLeft extends "0" ? Known
  : IsStuck<Known> extends true ? Known
  : DeduceRound<Seen, Known> extends infer Found extends Finding
    ? DeduceOn<Seen, Learn<Seen["grid"], Known, Found["safe"], Found["mines"], Seen["open"]>, Previous[RoundsLeft]>
  : never;
