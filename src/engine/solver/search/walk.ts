/**
 * Walks one part of the border, deciding a cell at each step. The search reads where the walk ends, and the odds count
 * along its steps.
 *
 * A walk depends on nothing but the part's own clues, and the compiler remembers its result. So after a move, a part
 * that has not changed is not walked again.
 */
import type { CountNearby, ListNearby } from "../../board/cells.js";
import type { AnyGrid, CellName } from "../../board/grid.js";
import type { EvaluateNow } from "../../core/idioms.js";
import type { EmptyList, List } from "../../core/list.js";
import type { Cached, Table } from "../../core/table.js";
import type { Minus, Tally, TallyOf, Times } from "../../core/tally.js";
import type { Budgets } from "../budgets.js";
import type { Clue, UnseenClue } from "../logic/clues.js";
import type { FirstToWalk, NextCell, WalkOrder } from "./order.js";
import type { Decide, NothingDecided, Step, Tokens, Ways } from "./ways.js";

/** A part, as far as it has been walked. */
export interface Part<
  Cells extends CellName = CellName,
  Ends extends Ways = Ways,
  Steps = unknown,
  Length extends Tally = Tally,
  Work extends Tally = Tally,
> {
  /** The cells that are decided. */
  cells: Cells;
  /** The ways to place mines on them. At the end no token is left, so they merge into one; but see `UnseenClue`. */
  ways: Ends;
  /** A `List` of every `Step`, the last one first. */
  steps: Steps;
  /** How many cells are decided. */
  length: Length;
  /** How many ways were tried. */
  work: Work;
}

/** A table from each unknown cell to the clues that touch it. As a parameter, it is called `Touching`. */
export type ByCell<Clues extends Clue> = Cached<{ [Each in Clues as Each["unknown"]]: Each }>;

/**
 * The part that `Clues` make. If it outgrows the limits, the walk stops, and the result lacks some of its cells.
 *
 *     for (let cell = first(clues.unknown); cell; cell = nextCell(met, cells)) {
 *       const step = { cell, clues: byCell[cell], before: ways }
 *       ways = decide(step); steps.push(step); cells.add(cell); met.add(...step.clues)
 *     }
 *
 * With a 1 that touches a1 and b1, and a 1 that touches b1 and c1, it decides a1, b1 and c1. It ends in one way, whose
 * `mineCounts` are `"*" | "**"` and whose `canBeMine` is `"*b1" | "**a1" | "**c1"`.
 */
// biome-ignore format: a flat ladder
export type Walk<Grid extends AnyGrid, Clues extends Clue, Order extends WalkOrder = "reading"> =
  [Clues] extends [EvaluateNow] ? WalkOn<Grid, Order, ByCell<Clues>, NothingWalked, never, FirstToWalk<Grid, Order, Clues["unknown"]>>
  : never;

type NothingWalked = Part<never, NothingDecided, EmptyList, "", "">;

/** `Met` is the clues that touch a decided cell, and `Cell` is the next to decide, or `never` at the end. */
// biome-ignore format: a flat ladder
type WalkOn<
  Grid extends AnyGrid,
  Order extends WalkOrder,
  Touching extends Table,
  SoFar extends Part,
  Met extends Clue,
  Cell extends CellName,
> =
  [Cell] extends [never] ? SoFar
  : IsTooLarge<SoFar> extends true ? SoFar
  : WalkOn<
      Grid,
      Order,
      Touching,
      TakeStep<SoFar, StepAt<Grid, Cell, Touching[Cell], Met, SoFar["ways"]>>,
      Met | Touching[Cell],
      NextCell<Grid, Order, Touching, Met | Touching[Cell], SoFar["cells"] | Cell>
    >;

// biome-ignore format: a flat ladder
type IsTooLarge<SoFar extends Part> =
  SoFar["length"] extends TallyOf<Budgets["partCells"]> ? true
  : SoFar["ways"]["size"] extends `${TallyOf<Budgets["waysAtOnce"]>}*${string}` ? true
  : SoFar["work"] extends `${TallyOf<Budgets["partWork"]>}${string}` ? true
  : false;

/** The part with one more cell decided. Every way before the step counts as one unit of work. */
type TakeStep<SoFar extends Part, Now extends Step> =
  Decide<Now> extends infer Ends extends Ways
    ? Part<
        SoFar["cells"] | Now["cell"],
        Ends,
        List<Now, SoFar["steps"]>,
        `${SoFar["length"]}*`,
        `${SoFar["work"]}${SoFar["ways"]["size"]}`
      >
    : never;

/**
 * The step that decides `Cell`. `Around` is the clues that touch it, and those that are not `Met` bring their tokens.
 *
 * For b1, between a2, which is met, and a new 1 at c2 with two unknown cells, `clues` is `"a2 c2 "` and `added` is
 * `" c2* c2."`.
 */
type StepAt<Grid extends AnyGrid, Cell extends CellName, Around extends Clue, Met, Before extends Ways> =
  ListNearby<Grid, Cell, Around["cell"]> extends infer Listed extends string
    ? NewTokens<Grid, Exclude<Around, Met>, Listed> extends infer Added extends Tokens
      ? Step<Cell, Listed, Added, Before>
      : never
    : never;

/** The tokens of the clues in `New`, in the order of `Listed`. */
type NewTokens<Grid extends AnyGrid, New extends Clue, Listed, Done extends Tokens = ""> = [New] extends [never]
  ? Done
  : Listed extends `${infer Cell} ${infer Others}`
    ? Cell extends New["cell"]
      ? NewTokens<Grid, New, Others, `${Done}${TokensOf<Grid, New, Cell>}`>
      : NewTokens<Grid, New, Others, Done>
    : Done;

/** A 1 at c2 with three unknown cells has `" c2* c2. c2."`. An unseen number has enough tokens of both kinds. */
type TokensOf<Grid extends AnyGrid, Each extends Clue, Cell extends CellName> =
  Each extends Clue<Cell>
    ? Each extends UnseenClue
      ? Times<` ${Cell}* ${Cell}.`, CountNearby<Grid, Each["unknown"]>>
      : `${Times<` ${Cell}*`, Each["need"]>}${Times<` ${Cell}.`, Minus<CountNearby<Grid, Each["unknown"]>, Each["need"]>>}`
    : never;
