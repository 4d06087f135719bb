/**
 * Perfect play. A state of the game is the set of placements that are still possible, and a reveal splits it by the
 * number that the cell shows. In the end a player wins one placement of each set, and the best loses the fewest:
 *
 *     const losses = (possible) =>
 *       Math.min(possible.size - 1, ...cells.map((cell) => mined(possible, cell) + sum(split(possible, cell).map(losses))))
 *
 * Many orders of moves lead to the same set. A set is a union, and the compiler remembers each instantiation, so it
 * searches each set once, with no table of ours.
 */
import type { FirstInOrder } from "../../board/cells.js";
import type { CellName } from "../../board/grid.js";
import type { EvaluateNow, ForEach } from "../../core/idioms.js";
import type { IsUnion } from "../../core/input.js";
import type { EmptyList, List } from "../../core/list.js";
import type { Smallest } from "../../core/tallies.js";
import type { AtLeast, Exceeds, Minus, Tally } from "../../core/tally.js";
import type { Budgets } from "../budgets.js";
import type { AfterSeeing, CountPlacements, Endgame, NumbersOn, PlacementName } from "./endgame.js";

/** To reveal `cell` and then play perfectly loses so many placements. */
export interface Plan<Cell extends CellName = CellName, Losses extends Tally = Tally, Sets extends Tally = Tally> {
  cell: Cell;
  losses: Losses;
  /** How many sets were looked at, the remembered ones too. Past the budget the search stops, and the plan is void. */
  sets: Sets;
}

export type IsVoid<Found extends Plan> = Exceeds<Found["sets"], Budgets["endgameSets"]>;

/** The best plan. Its cell is `never` if no cell can tell anything: then any play wins just one placement. */
export type BestPlan<End extends Endgame, Possible extends PlacementName> = TryCells<
  End,
  Possible,
  TellingCells<End, Possible>,
  Plan<never, Minus<CountPlacements<Possible>, "*">, "">
>;

/** Whether to reveal `Cell` first loses more placements than `Losses`. */
export type LosesMore<End extends Endgame, Cell extends CellName, Losses extends Tally> =
  PlayOnFrom<
    End,
    SplitBy<End, End["placements"], Cell>,
    Plan<Cell, CountPlacements<AfterSeeing<End, End["placements"], Cell, "mine">>, "">,
    `${Losses}*`
  > extends { losses: `${Losses}*${string}` }
    ? true
    : false;

/** A cell that is worth a try, and in how many of the placements it is a mine. */
interface TellingCell<Cell extends CellName = CellName, Mined extends Tally = Tally> {
  cell: Cell;
  mined: Mined;
}

/** A cell that can show only one number tells nothing, so it can always wait. */
// biome-ignore format: a flat ladder
type TellingCells<End extends Endgame, Possible extends PlacementName, Cell extends CellName = End["cells"]> =
  Cell extends ForEach
    ? true extends IsUnion<NumbersOn<End, Possible, Cell>> ? TellingCell<Cell, CountPlacements<AfterSeeing<End, Possible, Cell, "mine">>>
    : never
  : never;

/** Tries the safest first, and stops at a cell whose mines alone lose as much as the best plan does. */
// biome-ignore format: a flat ladder
type TryCells<End extends Endgame, Possible extends PlacementName, Each extends TellingCell, Best extends Plan> =
  [Each] extends [never] ? Best
  : true extends AtLeast<Smallest<Each["mined"]>, Best["losses"]> | IsVoid<Best> ? Best
  : FirstWith<End, Each, Smallest<Each["mined"]>> extends infer Cell extends CellName
    ? PlayOnFrom<End, SplitBy<End, Possible, Cell>, Plan<Cell, Smallest<Each["mined"]>, `${Best["sets"]}*`>, Best["losses"]> extends infer Tried extends Plan
      ? TryCells<End, Possible, Exclude<Each, { cell: Cell }>, BetterPlan<Best, Tried>>
      : never
  : never;

/**
 * `SoFar`, with the losses in each of a `List` of sets, until they reach those `ToBeat`. To open a safe cell is never a
 * mistake, so that needs no search.
 */
// biome-ignore format: a flat ladder
type PlayOnFrom<End extends Endgame, Sets, SoFar extends Plan, ToBeat extends Tally> =
  true extends AtLeast<SoFar["losses"], ToBeat> | IsVoid<SoFar> ? SoFar
  : Sets extends List<infer Possible extends PlacementName, infer Later>
    ? "" extends TellingCells<End, Possible>["mined"]
      ? PlayOnFrom<End, SplitBy<End, Possible, FirstWith<End, TellingCells<End, Possible>, "">, Later>, FollowedBy<SoFar, Plan<never, "", "">>, ToBeat>
    : BestPlan<End, Possible> extends infer Then extends Plan ? PlayOnFrom<End, Later, FollowedBy<SoFar, Then>, ToBeat>
    : never
  : SoFar;

/** Puts on `Sets` the placements behind each number that `Cell` can show. One that stands alone is won, and left out. */
// biome-ignore format: a flat ladder
type SplitBy<End extends Endgame, Possible extends PlacementName, Cell extends CellName, Sets = EmptyList, Numbers extends Tally = NumbersOn<End, Possible, Cell>> =
  [Numbers] extends [never] ? Sets
  : AfterSeeing<End, Possible, Cell, Smallest<Numbers>> extends infer Behind
    ? SplitBy<End, Possible, Cell, true extends IsUnion<Behind> ? List<Behind, Sets> : Sets, Exclude<Numbers, Smallest<Numbers>>>
  : never;

type FirstWith<End extends Endgame, Each extends TellingCell, Mined extends Tally> = FirstInOrder<
  End["grid"],
  Extract<Each, { mined: Mined }>["cell"]
>;

type FollowedBy<SoFar extends Plan, Then extends Plan> = Then extends EvaluateNow
  ? Plan<SoFar["cell"], `${SoFar["losses"]}${Then["losses"]}`, `${SoFar["sets"]}${Then["sets"]}*`>
  : never;

type BetterPlan<Best extends Plan, Tried extends Plan> =
  AtLeast<Tried["losses"], Best["losses"]> extends true ? Plan<Best["cell"], Best["losses"], Tried["sets"]> : Tried;
