/**
 * Counts the placements in one part, along the steps of its walk.
 *
 * Going forward gives, for each way, the placements that reach it. Going back gives the placements that finish it. A
 * placement with a mine on some cell reaches a way just before that cell, and finishes from where the mine leads.
 *
 * A way goes by the tokens that it has left, and every count is a `Histogram`: read `histogram.ts` first.
 */
import type { CellName } from "../../board/grid.js";
import type { ForEach } from "../../core/idioms.js";
import type { EmptyList, List, Reverse } from "../../core/list.js";
import type { Table, WithDefault } from "../../core/table.js";
import type { Part } from "../search/walk.js";
import type { CellKind, Decide, Step, Tokens, TokensAfter } from "../search/ways.js";
import type { AddHistograms, Histogram, MultiplyHistograms, NoMines, NoPlacement } from "./histogram.js";

/** The placements that reach one way, or that finish it. */
export interface CountedWay<WayTokens extends Tokens = Tokens, Placements extends Histogram = Histogram> {
  tokens: WayTokens;
  placements: Placements;
}

/** A way, with the sum of its placements: `IfSafe` as they are, and `IfMine` with one more mine in each. */
type CountWay<WayTokens extends Tokens, IfSafe extends Histogram, IfMine extends Histogram> =
  AddHistograms<IfSafe, `*${IfMine}`> extends infer Placements extends Histogram
    ? CountedWay<WayTokens, Placements>
    : never;

/** A table from a way's tokens to its placements. A way that is not in `Each` has none. */
export type PlacementsOf<Each extends CountedWay> = WithDefault<
  { [One in Each as One["tokens"]]: One["placements"] },
  NoPlacement
>;

/** A step, with the placements that reach each way before it. */
interface CountedStep<Now extends Step = Step, Reached extends CountedWay = CountedWay> {
  step: Now;
  reached: Reached;
}

export interface CountedForward<Ends extends CountedWay = CountedWay, Steps = unknown> {
  ends: Ends;
  /** A `List` of every `CountedStep`, the last one first. */
  steps: Steps;
}

/**
 * The placements that reach each end of a part.
 *
 *     for (const step of steps) for (const way of step.before) {
 *       reached[after(way, ".")] += reached[way]; reached[after(way, "*")] += withOneMoreMine(reached[way])
 *     }
 *
 * A lone 1 with two unknown cells has one end, which two placements of one mine reach: `"*:|2 "`.
 */
export type CountForward<Of extends Part> = Forward<Reverse<Of["steps"]>>;

/** Where a walk starts and where it ends, no token is left, and there is one way to place no mine. */
type EmptyWay = CountedWay<"", NoMines>;

type Forward<Steps, Reached extends CountedWay = EmptyWay, Done = EmptyList> =
  Steps extends List<infer Now extends Step, infer Later>
    ? Forward<
        Later,
        CountReaching<Decide<Now>["each"]["tokens"], Arrivals<Now, Reached, ".">, Arrivals<Now, Reached, "*">>,
        List<CountedStep<Now, Reached>, Done>
      >
    : CountedForward<Reached, Done>;

/**
 * The placements of `Reached`, each filed under the tokens that its way has left once the cell is decided to be `Decision`.
 * All the ways spend the same tokens, so no two share a key, other than `Blocked`, which is never read.
 *
 * With a mine on a cell that only c2 touches, the placements of `" c2* c2."` are filed under `" c2."`.
 */
type Arrivals<Now extends Step, Reached extends CountedWay, Decision extends CellKind> = WithDefault<
  { [Source in Reached as TokensAfter<Now, Source["tokens"], Decision>]: Source["placements"] },
  NoPlacement
>;

/** Each way after a step, with the placements that reach it. The two tables are its `Arrivals`. */
type CountReaching<WayTokens extends Tokens, IfSafe extends Table, IfMine extends Table> = WayTokens extends ForEach
  ? CountWay<WayTokens, IfSafe[WayTokens], IfMine[WayTokens]>
  : never;

/** For each one of `cells` alike: the placements in which it is a mine, and those in which it is safe. */
export interface CountedCells {
  cells: CellName;
  mine: Histogram;
  safe: Histogram;
}

export interface CountedPart<Placements extends Histogram = Histogram, Each extends CountedCells = CountedCells> {
  placements: Placements;
  each: Each;
}

/**
 * All the placements of a part, and those for each of its cells.
 *
 * With a 1 that touches a1 and b1, and a 1 that touches b1 and c1, there is one placement of one mine and one of two:
 * `"*:|1 |1 "`. Those with a mine on b1 are `"*:|1 "`, and those with a mine on a1 are `"**:|1 "`.
 */
export type CountPart<Of extends Part> = Backward<CountForward<Of>["steps"], EmptyWay>;

/**
 * Goes through the steps from the last to the first. `Finishing` is the ways after the step, each with the placements
 * on the later cells that finish it.
 *
 *     for (const step of steps) { done.add(countedCell(step, finishing)); finishing = countFinishing(step, finishing) }
 */
type Backward<Steps, Finishing extends CountedWay, Done extends CountedCells = never> =
  Steps extends List<infer Now extends CountedStep, infer Earlier>
    ? Backward<
        Earlier,
        CountFinishing<Now["step"], Now["reached"]["tokens"], PlacementsOf<Finishing>>,
        Done | CountedCell<Now, Finishing>
      >
    : CountedPart<Finishing["placements"], Done>;

/** Each way before a step, with the placements that finish it. `Ahead` has those of the ways after the step. */
type CountFinishing<Now extends Step, WayTokens extends Tokens, Ahead extends Table> = WayTokens extends ForEach
  ? CountWay<WayTokens, Ahead[TokensAfter<Now, WayTokens, ".">], Ahead[TokensAfter<Now, WayTokens, "*">]>
  : never;

/** An interface, so that `safe` is counted only for the few cells where it is read. */
interface CountedCell<Now extends CountedStep, Finishing extends CountedWay> {
  cells: Now["step"]["cell"];
  mine: `*${Through<Now, Finishing, "*">}`;
  safe: Through<Now, Finishing, ".">;
}

/**
 * The placements in which the cell of a step is decided to be `Decision`. A mine on that cell is not counted among theirs.
 *
 *     for (const way of step.before) sum += both(reached[way], finishing[after(way, is)])
 */
type Through<
  Now extends CountedStep,
  Finishing extends CountedWay,
  Decision extends CellKind,
  ToDo = Now["step"]["before"]["list"],
  Sum extends Histogram = NoPlacement,
> =
  ToDo extends List<infer WayTokens extends Tokens, infer Later>
    ? Through<
        Now,
        Finishing,
        Decision,
        Later,
        AddHistograms<
          Sum,
          MultiplyHistograms<
            PlacementsAt<Finishing, TokensAfter<Now["step"], WayTokens, Decision>>,
            PlacementsAt<Now["reached"], WayTokens>
          >
        >
      >
    : Sum;

export type PlacementsAt<
  Each extends CountedWay,
  WayTokens extends Tokens,
  Lookup extends Table = PlacementsOf<Each>,
> = Lookup[WayTokens];
