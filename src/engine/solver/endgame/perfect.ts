/**
 * Perfect play. A state of the game is the set of placements that are still possible, and a reveal splits it by the
 * number that the cell shows. In the end a player wins one placement of each set, and the best loses the fewest:
 *
 *     const losses = (possible) => Math.min(possible.size - 1, ...cells.map((cell) => lossesBy(possible, cell)))
 *     const lossesBy = (possible, cell) => mined(possible, cell) + sum(split(possible, cell).map(losses))
 *
 * Many orders of moves lead to the same set. A set is a union, and the compiler remembers each instantiation, so it
 * searches each set once, with no table of ours.
 */
import type { CellName } from "../../board/grid.js";
import type { EvaluateNow } from "../../core/idioms.js";
import type { List } from "../../core/list.js";
import type { Smallest } from "../../core/tallies.js";
import type { AtLeast, Exceeds, Minus, Tally } from "../../core/tally.js";
import type { Budgets } from "../budgets.js";
import type {
  CountPlacements,
  Endgame,
  FirstSafest,
  MinedIn,
  PlacementName,
  SplitBy,
  TellingCell,
  TellingCells,
} from "./endgame.js";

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
  BlindPlan<Possible>
>;

type BlindPlan<Possible extends PlacementName> = Plan<never, Minus<CountPlacements<Possible>, "*">, "">;

/** Whether to reveal `Cell` first loses more placements than `Losses`. */
export type LosesMore<End extends Endgame, Cell extends CellName, Losses extends Tally> =
  TryCell<End, End["placements"], Cell, Plan<never, `${Losses}*`, "">> extends { losses: `${Losses}*${string}` }
    ? true
    : false;

/** Tries the safest first, and stops at a cell whose mines alone lose as much as the best plan does. */
// biome-ignore format: a flat ladder
type TryCells<End extends Endgame, Possible extends PlacementName, Each extends TellingCell, Best extends Plan> =
  [Each] extends [never] ? Best
  : true extends AtLeast<Smallest<Each["mined"]>, Best["losses"]> | IsVoid<Best> ? Best
  : TryCell<End, Possible, FirstSafest<End, Each>, Best> extends infer Tried extends Plan
    ? TryCells<End, Possible, Exclude<Each, { cell: Tried["cell"] }>, BetterPlan<Best, Tried>>
  : never;

/** The plan that starts with `Cell`, as far as it takes to compare it with the `Best`. */
type TryCell<
  End extends Endgame,
  Possible extends PlacementName,
  Cell extends CellName,
  Best extends Plan,
> = PlayOnFrom<
  End,
  SplitBy<End, Possible, Cell>,
  Plan<Cell, MinedIn<End, Possible, Cell>, `${Best["sets"]}*`>,
  Best["losses"]
>;

/** `SoFar`, with the losses in each of a `List` of sets, until they reach those `ToBeat`. */
// biome-ignore format: a flat ladder
type PlayOnFrom<End extends Endgame, Sets, SoFar extends Plan, ToBeat extends Tally> =
  true extends AtLeast<SoFar["losses"], ToBeat> | IsVoid<SoFar> ? SoFar
  : Sets extends List<infer Possible extends PlacementName, infer Later>
    ? "" extends TellingCells<End, Possible>["mined"]
      ? PlayOnFrom<End, SplitBySafeCell<End, Possible, Later>, FollowedBy<SoFar, SafeReveal>, ToBeat>
    : BestPlan<End, Possible> extends infer Then extends Plan ? PlayOnFrom<End, Later, FollowedBy<SoFar, Then>, ToBeat>
    : never
  : SoFar;

/** To open a safe cell is never a mistake, so that needs no search. */
type SplitBySafeCell<End extends Endgame, Possible extends PlacementName, Later> = SplitBy<
  End,
  Possible,
  FirstSafest<End, TellingCells<End, Possible>>,
  Later
>;

type SafeReveal = Plan<never, "", "">;

type FollowedBy<SoFar extends Plan, Then extends Plan> = Then extends EvaluateNow
  ? Plan<SoFar["cell"], `${SoFar["losses"]}${Then["losses"]}`, `${SoFar["sets"]}${Then["sets"]}*`>
  : never;

type BetterPlan<Best extends Plan, Tried extends Plan> =
  AtLeast<Tried["losses"], Best["losses"]> extends true ? Plan<Best["cell"], Best["losses"], Tried["sets"]> : Tried;
