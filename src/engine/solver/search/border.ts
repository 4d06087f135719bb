/**
 * What is left when deduction is stuck. The border is the unknown cells that touch a number, and the interior is the
 * other unknown cells. The border falls into parts that share no clue, so each can be walked by itself.
 */
import type { FirstInOrder, TallyCells } from "../../board/cells.js";
import type { AnyField } from "../../board/field.js";
import type { AnyGrid, CellName } from "../../board/grid.js";
import type { Limits } from "../../core/limits.js";
import type { EmptyList, List } from "../../core/list.js";
import type { Table } from "../../core/table.js";
import type { Minus, Tally, TallyOf } from "../../core/tally.js";
import type { Revealable } from "../../rules/flood.js";
import type { Clue, CluesAround, Knowledge } from "../logic/clues.js";
import type { ByCell, Part, Walk } from "./walk.js";

/** All that a search starts from. As a parameter, it is called `Left`: what is left to solve. */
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
export interface UnsolvedOf<Field extends AnyField, Known extends Knowledge, Total extends number> {
  grid: Field["grid"];
  clues: CluesAround<Field, Known, Border<Field["grid"], Known>>;
  border: Border<Field["grid"], Known>;
  borderSize: TallyCells<Field["grid"], Border<Field["grid"], Known>>;
  interior: Interior<Field["grid"], Known>;
  interiorSize: TallyCells<Field["grid"], Interior<Field["grid"], Known>>;
  minesLeft: Minus<TallyOf<Total>, TallyCells<Field["grid"], Known["mines"]>>;
}

/** The cells that are proved neither safe nor mines. `Revealable` serves here as an `Exclude` of two sets. */
type Unknown<Grid extends AnyGrid, Known extends Knowledge> = Revealable<Grid["cells"], Known["safe"], Known["mines"]>;
type Border<Grid extends AnyGrid, Known extends Knowledge> = Unknown<Grid, Known> & Grid["neighborhood"][Known["open"]];
type Interior<Grid extends AnyGrid, Known extends Knowledge> = Exclude<Unknown<Grid, Known>, Border<Grid, Known>>;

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
export type WalkBorder<Left extends Unsolved> = Left["borderSize"] extends `${TallyOf<Limits["borderCells"]>}*${string}`
  ? Walked<EmptyList, false, "">
  : WalkParts<Left["grid"], ByCell<Left["clues"]>, Left["border"], Walked<EmptyList, true, "">>;

type WalkParts<Grid extends AnyGrid, Touching extends Table, Cells extends CellName, SoFar extends Walked> = [
  Cells,
] extends [never]
  ? SoFar
  : SoFar["work"] extends `${TallyOf<Limits["borderWork"]>}${string}`
    ? Walked<SoFar["parts"], false, SoFar["work"]>
    : Linked<Touching, FirstInOrder<Grid, Cells>> extends infer Clues extends Clue
      ? AddPart<SoFar, Walk<Grid, Clues>, Clues["unknown"]> extends infer Longer extends Walked
        ? WalkParts<Grid, Touching, Exclude<Cells, Clues["unknown"]>, Longer>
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
