/** The chance of a mine on every hidden cell. */

import type { Flatten } from "../../core/table.js";
import type { AtLeast, Exceeds, Min, Minus, Tally, TallyOf } from "../../core/tally.js";
import type { Budgets } from "../budgets.js";
import type { Knowledge } from "../logic/clues.js";
import type { Deduce } from "../logic/deduce.js";
import type { HasFewClues } from "../logic/few-clues.js";
import type { TooLargeToCount } from "../reasons.js";
import type { PuzzleIn, Unsolved, WalkBorder, Walked } from "../search/border.js";
import type { AnySight } from "../sight.js";
import type { Certain, Percent, Risk } from "./chance.js";
import type { CountingWork } from "./effort.js";
import type { Risks } from "./risks.js";

/** Each hidden cell with its percent, or `{ problem }`. Deduction goes first, since it leaves far less to count. */
export type FindOdds<Seen extends AnySight> =
  HiddenRisks<Seen> extends infer Each extends Risk ? Percents<Each> : { problem: TooLargeToCount };

/** The risk of every hidden cell, or `false` if that is too much work. */
// biome-ignore format: a flat ladder
export type HiddenRisks<Seen extends AnySight> =
  HasFewClues<Seen> extends false ? false
  : CountRisks<PuzzleIn<Seen>, MostWork> extends Counted<infer Each> ? Each | ProvedRisks<Seen, Deduce<Seen>>
  : false;

type ProvedRisks<Seen extends AnySight, Known extends Knowledge> =
  Risk<Known["mines"], Certain> | Risk<Exclude<Known["safe"], Seen["open"]>, "">;

type Percents<Each extends Risk> = Flatten<{ [One in Each as One["cells"]]: Percent<One["chance"]> }>;

export interface Counted<Each extends Risk = Risk, Work extends Tally = Tally> {
  risks: Each;
  work: Work;
}

export type MostWork = TallyOf<Budgets["countingWork"]>;

/** The risk of every unknown cell, or `false` if that is too much work. */
// biome-ignore format: a flat ladder
export type CountRisks<Puzzle extends Unsolved, Budget extends Tally> =
  WalkBorder<Puzzle> extends Walked<infer Parts, true>
    ? CountingWork<Parts, Min<Budget, MostWork>> extends infer Work extends Tally ? CountAlong<Puzzle, Parts, Work>
      : CountByOtherOrder<Puzzle, Min<Budget, MostWork>>
    : CountByOtherOrder<Puzzle, Min<Budget, MostWork>>;

/** The second try, for a tangled border: a shorter walk, and a closer estimate. */
// biome-ignore format: a flat ladder
type CountByOtherOrder<Puzzle extends Unsolved, Budget extends Tally> =
  AtLeast<Budget, TallyOf<Budgets["workForSecondTry"]>> extends false ? false
  : WalkBorder<Puzzle, "shortest"> extends Walked<infer Parts, true, infer Walking>
    ? CountingWork<Parts, Minus<`${Budget}${Leeway<Puzzle>}`, Walking>, "close"> extends infer Work extends Tally
      ? CountAlong<Puzzle, Parts, `${Walking}${Work}`>
      : false
    : false;

/** With few mines left, the weights are short and most are zero, so a count costs about half of its estimate. */
type Leeway<Puzzle extends Unsolved> =
  Exceeds<Puzzle["minesLeft"], Budgets["fewMines"]> extends true ? "" : TallyOf<Budgets["fewMinesWork"]>;

type CountAlong<Puzzle extends Unsolved, Parts, Work extends Tally> =
  Risks<Puzzle, Parts> extends infer Each extends Risk ? Counted<Each, Work> : never;
