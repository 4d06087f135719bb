/**
 * Finds a 50/50 that cannot be avoided: two cells that share one mine, and that no number can ever tell apart. It must be
 * guessed some time. To guess it first costs nothing, and what it shows may save another guess.
 *
 * So it is too if the two cells may both be safe. If they are, nothing is lost, and if not, the 50/50 was there anyway.
 */
import type { CellName } from "../../board/grid.js";
import type { ForEach } from "../../core/idioms.js";
import type { Table } from "../../core/table.js";
import type { Clue } from "../logic/clues.js";
import type { Unsolved } from "../search/border.js";
import type { ByCell } from "../search/walk.js";

/** The cells that have a twin. In the row `# 1 #` with one mine they are a1 and c1. */
export type Twins<Puzzle extends Unsolved, Each extends Clue = Puzzle["clues"]> = Each extends { need: "*" }
  ? TwinsAmong<Puzzle, Each["unknown"], Each["unknown"]>
  : never;

type TwinsAmong<Puzzle extends Unsolved, Cell extends CellName, Cells extends CellName> = Cell extends ForEach
  ? IfTwin<Puzzle, Cell, Exclude<Cells, Cell>>
  : never;

type IfTwin<Puzzle extends Unsolved, Cell extends CellName, Other extends CellName> = Other extends ForEach
  ? [Witnesses<Puzzle, Cell>, Witnesses<Puzzle, Other>] extends [
      Witnesses<Puzzle, Other> | Cell,
      Witnesses<Puzzle, Cell> | Other,
    ]
    ? Cell
    : never
  : never;

/** The cells whose number counts a mine on `Cell`, be it open or yet to be opened; and the cell itself. */
type Witnesses<Puzzle extends Unsolved, Cell extends CellName, Touching extends Table = ByCell<Puzzle["clues"]>> =
  Touching[Cell]["cell"] | Extract<Puzzle["grid"]["neighborhood"][Cell], Puzzle["border"] | Puzzle["interior"]>;
