/** An endgame is a few placements, one of which is the real one, and what each cell would show in each. */
import type { CountNearby, CountSlots, FirstInOrder } from "../../board/cells.js";
import type { AnyGrid, CellName } from "../../board/grid.js";
import type { ForEach } from "../../core/idioms.js";
import type { IsUnion } from "../../core/input.js";
import type { EmptyList, List } from "../../core/list.js";
import type { Next } from "../../core/steps.generated.js";
import type { Cached, Table, WithDefault } from "../../core/table.js";
import type { Smallest } from "../../core/tallies.js";
import type { Tally } from "../../core/tally.js";
import type { PlacementDraft } from "./placements.js";

/** A placement goes by two digits, from `"10"` up, and a set of placements is a union of those. */
export type PlacementName = string;

/** Two digits are what a slot is, so the quick count of slots counts placements too. */
export type CountPlacements<Names extends PlacementName> = CountSlots<Names>;

export interface Endgame {
  grid: AnyGrid;
  /** The unknown cells. */
  cells: CellName;
  placements: PlacementName;
  /** For a cell and a placement: `"mine"`, or how many of the placement's mines the cell touches, as a tally. */
  shows: Table;
  /** The other way round. For a cell and what it shows: the placements in which it does. */
  showing: Table;
}

interface NamedPlacement<Name extends PlacementName = PlacementName, Mines extends CellName = CellName> {
  name: Name;
  mines: Mines;
}

/** Makes an `Endgame` from a `List` of finished drafts. */
export interface EndgameOf<Grid extends AnyGrid, Cells extends CellName, Listed> {
  grid: Grid;
  cells: Cells;
  placements: NameEach<Listed>["name"];
  shows: { [Cell in Cells]: Cached<{ [One in NameEach<Listed> as One["name"]]: ShownIn<Grid, One, Cell> }> };
  showing: {
    [Cell in Cells]: WithDefault<{ [One in NameEach<Listed> as ShownIn<Grid, One, Cell>]: One["name"] }, never>;
  };
}

type NameEach<Listed, Name extends PlacementName = "10", Done extends NamedPlacement = never> =
  Listed extends List<infer First extends PlacementDraft, infer Later>
    ? NameEach<Later, Next[Name], Done | NamedPlacement<Name, First["mines"]>>
    : Done;

type ShownIn<Grid extends AnyGrid, One extends NamedPlacement, Cell extends CellName> = Cell extends One["mines"]
  ? "mine"
  : CountNearby<Grid, Grid["neighborhood"][Cell] & One["mines"]>;

/** The numbers that `Cell` can show while the placements `Possible` are. */
export type NumbersOn<End extends Endgame, Possible extends PlacementName, Cell extends CellName> = Exclude<
  End["shows"][Cell][Possible],
  "mine"
>;

/** The placements that are still possible once `Cell` has shown a number, or `"mine"`. */
export type AfterSeeing<
  End extends Endgame,
  Possible extends PlacementName,
  Cell extends CellName,
  Shown extends Tally | "mine",
> = Possible & End["showing"][Cell][Shown];

/** In how many of the placements `Cell` is a mine. */
export type MinedIn<End extends Endgame, Possible extends PlacementName, Cell extends CellName> = CountPlacements<
  AfterSeeing<End, Possible, Cell, "mine">
>;

export interface TellingCell<Cell extends CellName = CellName, Mined extends Tally = Tally> {
  cell: Cell;
  mined: Mined;
}

/** The cells that can show more than one number. Any other tells nothing, so it can always wait. */
export type TellingCells<
  End extends Endgame,
  Possible extends PlacementName,
  Cell extends CellName = End["cells"],
> = Cell extends ForEach
  ? true extends IsUnion<NumbersOn<End, Possible, Cell>>
    ? TellingCell<Cell, MinedIn<End, Possible, Cell>>
    : never
  : never;

export type FirstSafest<End extends Endgame, Each extends TellingCell> = FirstInOrder<
  End["grid"],
  Extract<Each, { mined: Smallest<Each["mined"]> }>["cell"]
>;

/** Puts on `Sets` the placements behind each number that `Cell` can show. One that stands alone is won, and left out. */
export type SplitBy<
  End extends Endgame,
  Possible extends PlacementName,
  Cell extends CellName,
  Sets = EmptyList,
  Numbers extends Tally = NumbersOn<End, Possible, Cell>,
> = [Numbers] extends [never]
  ? Sets
  : AfterSeeing<End, Possible, Cell, Smallest<Numbers>> extends infer Behind
    ? SplitBy<
        End,
        Possible,
        Cell,
        true extends IsUnion<Behind> ? List<Behind, Sets> : Sets,
        Exclude<Numbers, Smallest<Numbers>>
      >
    : never;
