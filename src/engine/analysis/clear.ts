/**
 * Plays on: opens cells for as long as one is provably safe, and then stops or guesses.
 *
 * The field stays here. The solver gets a new `AnySight` of it after each round, with the numbers that have come to light.
 */
import type { TallyCells } from "../board/cells.js";
import type { AnyField } from "../board/field.js";
import type { AnyGrid, CellName } from "../board/grid.js";
import type { EvaluateNow } from "../core/idioms.js";
import type { None } from "../core/input.js";
import type { Previous } from "../core/steps.generated.js";
import type { Min, Minus, Tally, TallyOf, Times } from "../core/tally.js";
import type { Outcome } from "../rules/outcome.js";
import type { BestChoice, ChooseBest } from "../solver/best/best-move.js";
import type { RoughGuess } from "../solver/best/rough.js";
import type { Budgets } from "../solver/budgets.js";
import type { AtFirstSight, HiddenIn, Knowledge } from "../solver/logic/clues.js";
import type { DeduceRound, Finding, IsStuck, Learn } from "../solver/logic/deduce.js";
import type { Choice, ChooseGuess } from "../solver/odds/guess.js";
import type { UnsolvedOf } from "../solver/search/border.js";
import type { Search, Searched } from "../solver/search/search.js";
import type { AnySight, SightOn } from "../solver/sight.js";

/** How far a run of the solver has come. It needs no flood: a 0 is a clue like any other. */
export interface Run<
  Known extends Knowledge = Knowledge,
  Budget extends Tally = Tally,
  Why extends Stopped = Stopped,
  LastGuess extends CellName = CellName,
  Total extends number = number,
> {
  /** Every cell that it knows to be safe is open. */
  known: Known;
  /** The work that it may still do. */
  budget: Budget;
  stopped: Why;
  lastGuess: LastGuess;
  /** How many mines there are. */
  total: Total;
}

/** `"ended"` is won or lost, and `"stuck"` is that only a guess is left. */
type Stopped = "no" | "ended" | "stuck" | "gave up";

/** Deduction is never cut short, so on a large board the work that it may take is set aside first. */
export type StartRun<Seen extends AnySight, Budget extends number> = Run<
  AtFirstSight<Seen>,
  Min<TallyOf<Budget>, Minus<TallyOf<Budgets["autoplayWork"]>, DeductionFee<Seen>>>,
  "no",
  never,
  Seen["total"]
>;

type DeductionFee<Seen extends AnySight> = Times<
  Minus<TallyCells<Seen["grid"], HiddenIn<Seen>>, TallyOf<Budgets["freeCells"]>>,
  TallyOf<Budgets["cellFee"]>
>;

// A run changes only through these four steps.

type Knowing<Now extends Run, Known extends Knowledge> = Now extends EvaluateNow
  ? Run<Known, Now["budget"], "no", Now["lastGuess"], Now["total"]>
  : never;

type Paying<Now extends Run, Work extends Tally> = Now extends EvaluateNow
  ? Run<Now["known"], Minus<Now["budget"], Work>, Now["stopped"], Now["lastGuess"], Now["total"]>
  : never;

type StopAs<Now extends Run, Why extends Stopped> = Now extends EvaluateNow
  ? Run<Now["known"], Now["budget"], Why, Now["lastGuess"], Now["total"]>
  : never;

/** Opens a cell that was not proved safe, and so is the one step that can hit a mine. */
type Guessing<Field extends AnyField, Now extends Run, Cell extends CellName> = Now extends EvaluateNow
  ? Run<
      Learn<Field["grid"], Now["known"], Cell, never>,
      Now["budget"],
      Cell extends Field["mines"] ? "ended" : "no",
      Cell,
      Now["total"]
    >
  : never;

/**
 * Plays as far as logic goes.
 *
 *     do { known = openByLogic(known); safe = search(known); known = learn(known, safe) } while (safe.size)
 */
// biome-ignore format: a flat ladder
export type Clear<Field extends AnyField, Now extends Run> =
  Now["stopped"] extends "ended" | "stuck" | "gave up" ? Now
  : IsStuck<Now["known"]> extends false ? Clear<Field, Knowing<Now, OpenByLogic<Field, Now["total"], Now["known"]>>>
  : Outcome<Field, never, Now["known"]["safe"]> extends "won" ? StopAs<Now, "ended">
  : Now["budget"] extends `${SearchFee<Field["grid"]>}${string}`
    ? Clear<Field, AfterSearch<Field["grid"], Now, Search<PuzzleAt<Field, Now>>>>
  : StopAs<Now, "gave up">;

/**
 * A burst of rounds, each of which opens what it proves safe.
 *
 *     while (roundsLeft-- && !isStuck(known)) known = learn(known, deduceRound(sightOn(field, known.safe), known))
 */
// biome-ignore format: a flat ladder
type OpenByLogic<Field extends AnyField, Total extends number, Known extends Knowledge, RoundsLeft extends string = "100"> =
  RoundsLeft extends "0" ? Known
  : IsStuck<Known> extends true ? Known
  : DeduceRound<SightOn<Field, Known["safe"], never, Total>, Known> extends infer Found extends Finding
    ? OpenByLogic<Field, Total, Learn<Field["grid"], Known, Found["safe"], Found["mines"]>, Previous[RoundsLeft]>
  : never;

type PuzzleAt<Field extends AnyField, Now extends Run> = Now extends EvaluateNow
  ? UnsolvedOf<SightOn<Field, Now["known"]["safe"], never, Now["total"]>, Now["known"]>
  : never;

/** A search must first find the border, which is about a unit of work for each row and each column. */
type SearchFee<Grid extends AnyGrid> = `${TallyOf<Grid["width"]>}${TallyOf<Grid["height"]>}`;

type AfterSearch<
  Grid extends AnyGrid,
  Now extends Run,
  Result extends Searched,
  Paid extends Run = Paying<Now, `${SearchFee<Grid>}${Result["work"]}`>,
> = [Result["safe"]] extends [never]
  ? StopAs<Paid, Result["by"] extends "gave up" ? "gave up" : "stuck">
  : Knowing<Paid, Learn<Grid, Now["known"], Result["safe"], never>>;

/**
 * Plays to the end.
 *
 *     while ((now = clear(now)).stopped === "stuck") now = open(now, chooseGuess(now))
 */
export type PlayOut<Field extends AnyField, Before extends Run> =
  Clear<Field, Before> extends infer Now extends Run
    ? Now["stopped"] extends "stuck"
      ? PlayOut<Field, AfterGuess<Field, Now, ChooseGuess<PuzzleAt<Field, Now>, Now["budget"]>>>
      : Now
    : never;

type AfterGuess<Field extends AnyField, Now extends Run, Chosen> = Chosen extends Choice
  ? Guessing<Field, Paying<Now, `${TallyOf<Budgets["guessFee"]>}${Chosen["work"]}`>, Chosen["cell"]>
  : StopAs<Now, "gave up">;

/**
 * Plays to the end by the best move. Where a search or the odds are too much work, it guesses roughly and goes on. A
 * rough guess reads every cell of the board, and `Spare` is how many cells it may still read.
 *
 *     while ((now = clear(now)).stopped !== "ended") now = open(now, chooseBest(now) ?? roughGuess(now))
 */
// biome-ignore format: a flat ladder
export type PlayBest<Field extends AnyField, Before extends Run, Spare extends Tally = TallyOf<Budgets["roughCells"]>> =
  Clear<Field, Before> extends infer Now extends Run
    ? Now["stopped"] extends "ended" ? Now
    : BestIfStuck<Field, Now> extends BestChoice<infer Chosen> ? PlayBest<Field, AfterGuess<Field, Now, Chosen>, Spare>
    : Spare extends `${Field["grid"]["area"]}${infer Less}`
      ? PlayBest<Field, Guessing<Field, Now, RoughGuess<PuzzleAt<Field, Now>>>, Less>
    : StopAs<Now, "gave up">
  : never;

type BestIfStuck<Field extends AnyField, Now extends Run> = Now["stopped"] extends "stuck"
  ? ChooseBest<PuzzleAt<Field, Now>, Now["budget"]>
  : None;
