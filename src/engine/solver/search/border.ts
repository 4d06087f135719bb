/**
 * What is left when deduction is stuck. The border is the unknown cells that touch a number, and the interior is the
 * other unknown cells. The border falls into parts that share no clue, so each can be walked by itself.
 */
import type { FirstInOrder, TallyCells } from "../../board/cells.js";
import type { AnyGrid, CellName } from "../../board/grid.js";
import type { EvaluateNow } from "../../core/idioms.js";
import type { EmptyList, List } from "../../core/list.js";
import type { Table } from "../../core/table.js";
import type { Minus, Tally, TallyOf } from "../../core/tally.js";
import type { Budgets } from "../budgets.js";
import type { Clue, CluesAround, Knowledge, UnknownAmong } from "../logic/clues.js";
import type { Deduce } from "../logic/deduce.js";
import type { AnySight } from "../sight.js";
import type { WalkOrder } from "./order.js";
import type { ByCell, Part, Walk } from "./walk.js";

/** All that a search starts from. As a parameter, it is called `Puzzle`. */
export interface Unsolved {
  grid: AnyGrid;
  clues: Clue;
  border: CellName;
  borderSize: Tally;
  interior: CellName;
  interiorSize: Tally;
  /** The mines that are not proved: they lie on the border or in the interior. */
  minesLeft: Tally;
}

/** Makes an `Unsolved`. A member is computed only if it is read, and most searches never need the interior. */
export interface UnsolvedOf<Seen extends AnySight, Known extends Knowledge> {
  grid: Seen["grid"];
  clues: CluesAround<Seen, Known, Border<Seen, Known>>;
  border: Border<Seen, Known>;
  borderSize: TallyCells<Seen["grid"], Border<Seen, Known>>;
  interior: Interior<Seen, Known>;
  interiorSize: TallyCells<Seen["grid"], Interior<Seen, Known>>;
  minesLeft: Minus<TallyOf<Seen["total"]>, TallyCells<Seen["grid"], Known["mines"]>>;
}

/** The cells that are proved neither safe nor mines. */
type Unknown<Grid extends AnyGrid, Known extends Knowledge> = UnknownAmong<
  Grid["cells"],
  Known["safe"],
  Known["mines"]
>;
type Border<Seen extends AnySight, Known extends Knowledge> = Unknown<Seen["grid"], Known> &
  Seen["grid"]["neighborhood"][Seen["open"]];
type Interior<Seen extends AnySight, Known extends Knowledge> = Exclude<
  Unknown<Seen["grid"], Known>,
  Border<Seen, Known>
>;

/** What single numbers and pairs leave unsolved. */
export type PuzzleIn<Seen extends AnySight> = Seen extends EvaluateNow ? UnsolvedOf<Seen, Deduce<Seen>> : never;

export interface Walked<Parts = unknown, IsWhole extends boolean = boolean, Work extends Tally = Tally> {
  /** A `List` of each `Part` that was walked to its end. */
  parts: Parts;
  /** Whether that is all of them. */
  isWhole: IsWhole;
  /** How many ways were tried. */
  work: Work;
}

/**
 * Walks every part of the border. It skips a part that is too large, and stops once the work is past the limit.
 *
 *     while (cells.size) {
 *       const clues = linked(first(cells)); parts.push(walk(clues)); cells = cells.difference(clues.unknown)
 *     }
 *
 * The row `# 1 # # 1 #` has two parts: a1 with c1, and d1 with f1.
 */
export type WalkBorder<
  Puzzle extends Unsolved,
  Order extends WalkOrder = "reading",
> = Puzzle["borderSize"] extends `${TallyOf<Budgets["borderCells"]>}*${string}`
  ? Walked<EmptyList, false, "">
  : WalkParts<Puzzle["grid"], Order, ByCell<Puzzle["clues"]>, Puzzle["border"], NoPartYet>;

type NoPartYet = Walked<EmptyList, true, "">;

/** The border in reading order, unless only the other order gets through all of it. */
// biome-ignore format: a flat ladder
export type FullestWalk<Puzzle extends Unsolved> =
  WalkBorder<Puzzle> extends { isWhole: true } ? WalkBorder<Puzzle>
  : WalkBorder<Puzzle, "shortest"> extends { isWhole: true } ? WalkBorder<Puzzle, "shortest">
  : WalkBorder<Puzzle>;

// biome-ignore format: a flat ladder
type WalkParts<Grid extends AnyGrid, Order extends WalkOrder, Touching extends Table, Cells extends CellName, SoFar extends Walked> =
  [Cells] extends [never] ? SoFar
  : SoFar["work"] extends `${TallyOf<Budgets["borderWork"]>}${string}` ? Walked<SoFar["parts"], false, SoFar["work"]>
  : Linked<Touching, FirstInOrder<Grid, Cells>> extends infer Clues extends Clue
    ? AddPart<SoFar, Walk<Grid, Clues, Order>, Clues["unknown"]> extends infer Longer extends Walked
      ? WalkParts<Grid, Order, Touching, Exclude<Cells, Clues["unknown"]>, Longer>
      : never
    : never;

/**
 * The clues that touch `Cells`, those that share a cell with one of them, and so on.
 *
 *     while (!touching(cells).unknown.isSubsetOf(cells)) cells = touching(cells).unknown
 *
 * In the row `# 1 # 1 #`, a1 leads to the clue at b1, and its other cell, c1, to the clue at d1.
 */
type Linked<Touching extends Table, Cells extends CellName> = Touching[Cells]["unknown"] extends Cells
  ? Touching[Cells]
  : Linked<Touching, Touching[Cells]["unknown"]>;

/** `SoFar` with the part `New`, if its walk decided `AllCells`. A walk that stopped early adds only its work. */
type AddPart<SoFar extends Walked, New, AllCells> = New extends Part
  ? [AllCells] extends [New["cells"]]
    ? Walked<List<New, SoFar["parts"]>, SoFar["isWhole"], `${SoFar["work"]}${New["work"]}`>
    : Walked<SoFar["parts"], false, `${SoFar["work"]}${New["work"]}`>
  : never;
