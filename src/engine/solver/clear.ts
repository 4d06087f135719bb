/** Plays on: opens cells for as long as one is provably safe, and then stops or guesses. */

import type { CellName } from "../board/grid.js";
import type { EvaluateNow } from "../core/idioms.js";
import type { Limits } from "../core/limits.js";
import type { Minus, Tally, TallyOf } from "../core/tally.js";
import type { Outcome } from "../rules/outcome.js";
import type { AtFirstSight, Knowledge, OpenBesideHidden, Sight } from "./logic/clues.js";
import type { Deduce, IsStuck, Learn } from "./logic/deduce.js";
import type { Choice, ChooseGuess } from "./odds/guess.js";
import type { UnsolvedOf } from "./search/border.js";

import type { Search, Searched } from "./search/search.js";

/** How far a run of the solver has come. It needs no flood: a 0 is a clue like any other. */
export interface Run<
  Known extends Knowledge = Knowledge,
  Budget extends Tally = Tally,
  Stop extends Stopped = Stopped,
  LastGuess extends CellName = CellName,
> {
  known: Known;
  /** The work that it may still do. */
  budget: Budget;
  stopped: Stop;
  lastGuess: LastGuess;
}

/** `"ended"` is won or lost, and `"stuck"` is that only a guess is left. */
type Stopped = "no" | "ended" | "stuck" | "gave up";

export type Start<Seen extends Sight, Budget extends number> = Run<
  AtFirstSight<Seen["open"], OpenBesideHidden<Seen["field"]["grid"], Seen["open"]>>,
  TallyOf<Budget>,
  "no",
  never
>;

/** The run after some `Work`. */
type Advance<
  Now extends Run,
  Known extends Knowledge,
  Work extends Tally,
  Stop extends Stopped,
  LastGuess extends CellName = Now["lastGuess"],
> = Minus<Now["budget"], Work> extends infer Budget extends Tally ? Run<Known, Budget, Stop, LastGuess> : never;

type StopAs<Now extends Run, Why extends Stopped> = Advance<Now, Now["known"], "", Why>;

/**
 * Plays as far as logic goes.
 *
 *     do { known = deduce(known); safe = search(known); known = learn(known, safe) } while (safe.size)
 */
export type Clear<Seen extends Sight, Now extends Run> = Now["stopped"] extends "no"
  ? IsStuck<Now["known"]> extends false
    ? Clear<Seen, Advance<Now, Deduce<Seen["field"], Now["known"], "open them">, "", "no">>
    : Outcome<Seen["field"], never, Now["known"]["open"]> extends "won"
      ? StopAs<Now, "ended">
      : Now["budget"] extends `${SearchFee<Seen>}${string}`
        ? Clear<Seen, AfterSearch<Seen, Now, Search<LeftAt<Seen, Now>>>>
        : StopAs<Now, "gave up">
  : Now;

type LeftAt<Seen extends Sight, Now extends Run> = Now extends EvaluateNow
  ? UnsolvedOf<Seen["field"], Now["known"], Seen["total"]>
  : never;

/** A search must first find the border, which is about a unit of work for each row and each column. */
type SearchFee<Seen extends Sight> =
  `${TallyOf<Seen["field"]["grid"]["width"]>}${TallyOf<Seen["field"]["grid"]["height"]>}`;

type AfterSearch<
  Seen extends Sight,
  Now extends Run,
  Result extends Searched,
  Work extends Tally = `${SearchFee<Seen>}${Result["work"]}`,
> = [Result["safe"]] extends [never]
  ? Advance<Now, Now["known"], Work, Result["by"] extends "gave up" ? "gave up" : "stuck">
  : Advance<Now, Learn<Seen["field"]["grid"], Now["known"], Result["safe"], never>, Work, "no">;

/**
 * Plays to the end.
 *
 *     while ((now = clear(now)).stopped === "stuck") now = open(now, chooseGuess(now))
 */
export type PlayOut<Seen extends Sight, From extends Run> =
  Clear<Seen, From> extends infer Now extends Run
    ? Now["stopped"] extends "stuck"
      ? PlayOut<Seen, AfterGuess<Seen, Now, ChooseGuess<LeftAt<Seen, Now>, Now["budget"]>>>
      : Now
    : never;

/** The one place where the solver looks under a hidden cell: after it has chosen to open it. */
type AfterGuess<Seen extends Sight, Now extends Run, Guess> = Guess extends Choice
  ? Advance<
      Now,
      Learn<Seen["field"]["grid"], Now["known"], Guess["cell"], never>,
      `${TallyOf<Limits["guessFee"]>}${Guess["work"]}`,
      Guess["cell"] extends Seen["field"]["mines"] ? "ended" : "no",
      Guess["cell"]
    >
  : StopAs<Now, "gave up">;
