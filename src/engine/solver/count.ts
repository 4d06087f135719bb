/**
 * Counts the placements in one part, along the steps of its walk.
 *
 * Going forward gives, for each way, the placements that reach it. Going back gives the placements that finish it. A
 * placement with a mine on some cell reaches a way just before that cell, and finishes from where the mine leads.
 */
import type { CellName } from "../board/grid.js";
import type { ForEach } from "../core/idioms.js";
import type { EmptyList, List, Reverse } from "../core/list.js";
import type { Table } from "../core/table.js";
import type { Both, Either, Histogram, NoMines, NoPlacement } from "./histogram.js";
import type { Part } from "./walk.js";
import type { After, Decide, Kind, Step, Tokens } from "./ways.js";

/** The placements that reach one way, or that finish it. */
export interface CountedWay<Left extends Tokens = Tokens, Placements extends Histogram = Histogram> {
  tokens: Left;
  placements: Placements;
}

/** A way with the placements in which a cell is safe, and those in which it is one more mine. */
type CountWay<Way extends Tokens, IfSafe extends Histogram, IfMine extends Histogram> =
  Either<IfSafe, `*${IfMine}`> extends infer Placements extends Histogram ? CountedWay<Way, Placements> : never;

/** For a way: its placements. A way that is not in `Each` has none. */
export type PlacementsOf<Each extends CountedWay> = { [One in Each as One["tokens"]]: One["placements"] } & NoneElse;

interface NoneElse {
  [tokens: string]: NoPlacement;
}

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
 */
export type CountForward<Of extends Part> = Forward<Reverse<Of["steps"]>, CountedWay<"", NoMines>, EmptyList>;

type Forward<Steps, Reached extends CountedWay, Done> =
  Steps extends List<infer Now extends Step, infer Later>
    ? Forward<
        Later,
        Join<Decide<Now>["each"]["tokens"], Arrivals<Now, Reached, ".">, Arrivals<Now, Reached, "*">>,
        List<CountedStep<Now, Reached>, Done>
      >
    : CountedForward<Reached, Done>;

/** For a way after a step: the placements of the way that leads to it if the cell `Is` that. There is at most one. */
type Arrivals<Now extends Step, Reached extends CountedWay, Is extends Kind> = {
  [From in Reached as After<Now, From["tokens"], Is>]: From["placements"];
} & NoneElse;

type Join<Way extends Tokens, IfSafe extends Table, IfMine extends Table> = Way extends ForEach
  ? CountWay<Way, IfSafe[Way], IfMine[Way]>
  : never;

/** The placements of a part in which any one of `cells` is a mine, and those in which it is safe. */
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
export type CountPart<Of extends Part> = Backward<CountForward<Of>["steps"], CountedWay<"", NoMines>, never>;

type Backward<Steps, Finishing extends CountedWay, Done extends CountedCells> =
  Steps extends List<infer Now extends CountedStep, infer Earlier>
    ? Backward<
        Earlier,
        Finish<Now["step"], Now["reached"]["tokens"], PlacementsOf<Finishing>>,
        Done | CountedCell<Now, Finishing>
      >
    : CountedPart<Finishing["placements"], Done>;

type Finish<Now extends Step, Way extends Tokens, Ahead extends Table> = Way extends ForEach
  ? CountWay<Way, Ahead[After<Now, Way, ".">], Ahead[After<Now, Way, "*">]>
  : never;

/** An interface, so that `safe` is counted only for the few cells where it is read. */
interface CountedCell<Now extends CountedStep, Finishing extends CountedWay> {
  cells: Now["step"]["cell"];
  mine: `*${Through<Now, Finishing, "*">}`;
  safe: Through<Now, Finishing, ".">;
}

/**
 * The placements in which the cell of a step `Is` that, on all the other cells.
 *
 *     for (const way of step.before) sum += both(reached[way], finishing[after(way, is)])
 */
type Through<
  Now extends CountedStep,
  Finishing extends CountedWay,
  Is extends Kind,
  ToDo = Now["step"]["before"]["list"],
  Sum extends Histogram = NoPlacement,
> =
  ToDo extends List<infer Way extends Tokens, infer Later>
    ? Through<
        Now,
        Finishing,
        Is,
        Later,
        Either<Sum, Both<PlacementsAt<Finishing, After<Now["step"], Way, Is>>, PlacementsAt<Now["reached"], Way>>>
      >
    : Sum;

export type PlacementsAt<
  Each extends CountedWay,
  Way extends Tokens,
  Lookup extends Table = PlacementsOf<Each>,
> = Lookup[Way];
