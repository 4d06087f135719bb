/** A guess for next to no work, for a player that must go on where the odds are too dear. */
import type { CountNearby } from "../../board/cells.js";
import type { AnyGrid, CellName } from "../../board/grid.js";
import type { ForEach } from "../../core/idioms.js";
import type { Table } from "../../core/table.js";
import type { Largest } from "../../core/tallies.js";
import type { Tally } from "../../core/tally.js";
import type { Thousandths, WeightOf } from "../../core/weight.js";
import type { Clue } from "../logic/clues.js";
import type { Risk, SafestCell } from "../odds/chance.js";
import type { Unsolved } from "../search/border.js";
import type { ByCell } from "../search/walk.js";

/** The first of the cells that look safest. A cell looks as risky as its most crowded clue, or else as the whole board. */
export type RoughGuess<Puzzle extends Unsolved> =
  RoughRisks<Puzzle> extends infer Each extends Risk ? SafestCell<Puzzle["grid"], Each> : never;

// biome-ignore format: a flat ladder
type RoughRisks<Puzzle extends Unsolved> =
  | RoughOnBorder<Puzzle["grid"], ByCell<Puzzle["clues"]>, Puzzle["border"]>
  | (Puzzle["interiorSize"] extends "" ? never
    : Risk<Puzzle["interior"], Density<Puzzle["minesLeft"], `${Puzzle["borderSize"]}${Puzzle["interiorSize"]}`>>);

type RoughOnBorder<Grid extends AnyGrid, Touching extends Table, Cell extends CellName> = Cell extends ForEach
  ? Risk<Cell, Largest<Crowding<Grid, Touching[Cell]>>>
  : never;

type Crowding<Grid extends AnyGrid, Each extends Clue> = Each extends ForEach
  ? Density<Each["need"], CountNearby<Grid, Each["unknown"]>>
  : never;

type Density<Mines extends Tally, Cells extends Tally> =
  Thousandths<WeightOf<Mines>, WeightOf<Cells>> extends infer Chance extends Tally ? Chance : never;
