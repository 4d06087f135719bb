/** The chance of a mine on every hidden cell. */
import type { AnyField } from "../../board/field.js";
import type { CellName } from "../../board/grid.js";
import type { Limits } from "../../core/limits.js";
import type { Flatten } from "../../core/table.js";
import type { Min, Tally, TallyOf } from "../../core/tally.js";
import type { Knowledge } from "../logic/clues.js";
import type { DeduceAll } from "../logic/deduce.js";
import type { TooLargeToCount } from "../reasons.js";
import type { Unsolved, UnsolvedOf, WalkBorder, Walked } from "../search/border.js";
import type { Certain, CountingWork, Percent, Risk, Risks } from "./risks.js";

/** Each hidden cell with its percent, or `{ problem }`. Deduction goes first, since it leaves far less to count. */
export type FindOdds<Field extends AnyField, Open extends CellName, Total extends number> =
  DeduceAll<Field, Open> extends infer Known extends Knowledge
    ? CountRisks<UnsolvedOf<Field, Known, Total>, MostWork> extends Counted<infer Each>
      ? Percents<Each | Risk<Known["mines"], Certain> | Risk<Exclude<Known["safe"], Open>, "">>
      : { problem: TooLargeToCount }
    : never;

type Percents<Each extends Risk> = Flatten<{ [One in Each as One["cells"]]: Percent<One["chance"]> }>;

export interface Counted<Each extends Risk = Risk, Work extends Tally = Tally> {
  risks: Each;
  work: Work;
}

export type MostWork = TallyOf<Limits["countingWork"]>;

/** The risk of every unknown cell, or `false` if that is too much work. */
export type CountRisks<Left extends Unsolved, Budget extends Tally> =
  WalkBorder<Left> extends Walked<infer Parts, true>
    ? CountingWork<Parts, Min<Budget, MostWork>> extends infer Work extends Tally
      ? Risks<Left, Parts> extends infer Each extends Risk
        ? Counted<Each, Work>
        : never
      : false
    : false;
