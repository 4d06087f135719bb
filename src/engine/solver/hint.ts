/** Finds one safe cell by the simplest reasoning that proves any, and says why. */
import type { FirstInOrder } from "../board/cells.js";
import type { CellName } from "../board/grid.js";
import type { EvaluateNow } from "../core/idioms.js";
import type { Next } from "../core/steps.generated.js";
import type { Budgets } from "./budgets.js";
import type { AtFirstSight, Knowledge, OpenBesideHidden } from "./logic/clues.js";
import type { DeduceRound, Finding, IsStuck, Learn } from "./logic/deduce.js";
import type { Explain } from "./logic/explain.js";
import type { HasFewClues, TopRows } from "./logic/few-clues.js";
import type { FitsNumbers, FitsTotal, GaveUp, OnlyGuess } from "./reasons.js";
import type { UnsolvedOf } from "./search/border.js";
import type { Search, Searched } from "./search/search.js";
import type { AnySight } from "./sight.js";

/** An object type and not an interface, so that a hover spells it out. */
export type Advice<Cell extends CellName | undefined = CellName | undefined, Reason extends string = string> = {
  cell: Cell;
  reason: Reason;
} & {};

/**
 * The hint for what a player sees. On a large board the top rows mostly have one, so it reads those first.
 *
 *     return byLogic(topRows) ?? (hasFewClues ? (byLogic(allNumbers) ?? search()) : gaveUp)
 */
// biome-ignore format: a flat ladder
export type FindHint<Seen extends AnySight> =
  ByLogic<Seen, AtFirstSight<Seen, TopRows<Seen["grid"], OpenBesideHidden<Seen>>>> extends infer Found extends Advice ? Found
  : HasFewClues<Seen> extends true ? OrBySearch<Seen, ByLogic<Seen, AtFirstSight<Seen>>>
  : Advice<undefined, GaveUp>;

/**
 * An `Advice`, or the `Knowledge` at which logic is stuck. It goes on through rounds that prove only mines, and
 * `Earlier` keeps their findings for the explanation.
 *
 *     while (!isStuck(known)) {
 *       found = deduceRound(known); if (found.safe) return explain(found); known = learn(known, found)
 *     }
 */
// biome-ignore format: a flat ladder
type ByLogic<Seen extends AnySight, Known extends Knowledge, Earlier extends Finding = never, Rounds extends string = "0"> =
  Rounds extends `${Budgets["rounds"]}` ? Advice<undefined, GaveUp>
  : IsStuck<Known> extends true ? Known
  : DeduceRound<Seen, Known> extends infer Found extends Finding
    ? [Found["safe"]] extends [never]
      ? ByLogic<Seen, Learn<Seen["grid"], Known, never, Found["mines"]>, Earlier | Found, Next[Rounds]>
      : FromFindings<Seen, FirstInOrder<Seen["grid"], Found["safe"]>, Found, Earlier>
  : never;

type FromFindings<
  Seen extends AnySight,
  Cell extends CellName,
  Found extends Finding,
  Earlier extends Finding,
> = Cell extends EvaluateNow ? Advice<Cell, Explain<Seen, Cell, Found, Earlier>> : never;

type OrBySearch<Seen extends AnySight, Result> = Result extends Knowledge
  ? FromSearch<Seen, Search<UnsolvedOf<Seen, Result>>>
  : Extract<Result, Advice>;

type FromSearch<Seen extends AnySight, Result extends Searched> = [Result["safe"]] extends [never]
  ? Advice<undefined, Result["by"] extends "gave up" ? GaveUp : OnlyGuess>
  : Advice<
      FirstInOrder<Seen["grid"], Result["safe"]>,
      Result["by"] extends "total" ? FitsTotal<Seen["total"]> : FitsNumbers
    >;
