/** The cells that are worth a look as a guess, ranked by how promising they are at first sight. */
import type { CountNearby, FirstInOrder } from "../../board/cells.js";
import type { AnyGrid, CellName } from "../../board/grid.js";
import type { ForEach } from "../../core/idioms.js";
import type { Table, WithDefault } from "../../core/table.js";
import type { Smallest } from "../../core/tallies.js";
import type { Digit, DigitTally, Minus, Tally, TallyOf, Times } from "../../core/tally.js";
import type { Unsolved } from "../search/border.js";
import type { Risk } from "./chance.js";
import type { InteriorAround } from "./opening.js";

/** Cells that are equally promising. */
export interface Candidate<
  Cells extends CellName = CellName,
  Chance extends Tally = Tally,
  Rank extends Tally = Tally,
> {
  cells: Cells;
  chance: Chance;
  /** The lowest is looked at first. */
  rank: Rank;
}

type MakeCandidate<Cells, Chance extends Tally, Rank extends Tally> = [Cells] extends [never]
  ? never
  : Candidate<Cells & CellName, Chance, Rank>;

/** The cells within nine points of the `Least` risk. */
export type Candidates<Puzzle extends Unsolved, Each extends Risk, Least extends Tally> = Each extends ForEach
  ? Each["chance"] extends `${Least}${TallyOf<90>}${string}`
    ? never
    : Ranked<ByInteriorNeighbors<Puzzle, Each["cells"]>, Each["chance"]>
  : never;

/** A number says less the more interior cells it touches, so each of those counts as 8 thousandths of risk. */
type Ranked<Groups extends Table, Chance extends Tally, Count extends Tally = TalliesToEight> = Count extends ForEach
  ? MakeCandidate<Groups[Count], Chance, `${Chance}${Times<TallyOf<8>, Count>}`>
  : never;

type TalliesToEight = DigitTally[Exclude<Digit, "9">];

/** For a tally: those of `Cells` that have so many interior neighbors. Most have eight, and need no counting. */
type ByInteriorNeighbors<
  Puzzle extends Unsolved,
  Cells extends CellName,
  Few = NotSurrounded<Puzzle["grid"], Puzzle["interior"]>,
> = WithDefault<
  { [Cell in Extract<Cells, Few> as InteriorNeighbors<Puzzle, Cell>]: Cell } & { "********": Exclude<Cells, Few> },
  never
>;

/** The cells that have fewer than eight neighbors, and those that are or touch a cell outside the interior. */
type NotSurrounded<Grid extends AnyGrid, Inside> = Rim<Grid> | Grid["neighborhood"][Exclude<Grid["cells"], Inside>];

/** It depends on the grid alone, so a game works it out once. */
type Rim<Grid extends AnyGrid, Cell extends CellName = Grid["cells"]> = Cell extends ForEach
  ? CountNearby<Grid, Grid["neighborhood"][Cell]> extends TallyOf<9>
    ? never
    : Cell
  : never;

type InteriorNeighbors<Puzzle extends Unsolved, Cell extends CellName> = Cell extends Puzzle["interior"]
  ? Minus<InteriorAround<Puzzle, Cell>, "*">
  : InteriorAround<Puzzle, Cell>;

/** A candidate of one cell: of those with the lowest rank, the first in reading order. */
export type FirstCandidate<
  Puzzle extends Unsolved,
  Each extends Candidate,
  Lowest extends Candidate = Extract<Each, { rank: Smallest<Each["rank"]> }>,
> = NarrowedTo<Lowest, FirstInOrder<Puzzle["grid"], Lowest["cells"]>>;

type NarrowedTo<Each extends Candidate, Cell extends CellName> = Each extends ForEach
  ? Cell extends Each["cells"]
    ? Candidate<Cell, Each["chance"], Each["rank"]>
    : never
  : never;

export type WithoutTried<Each extends Candidate, Tried> = Each extends ForEach
  ? MakeCandidate<Exclude<Each["cells"], Tried>, Each["chance"], Each["rank"]>
  : never;
