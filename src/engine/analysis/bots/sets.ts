/** Questions about a set of cells alone. With no game to say what board they are on, they are taken on the largest. */
import type { FirstInOrder } from "../../board/cells.js";
import type { AnyGrid, CellName, GridOf } from "../../board/grid.js";
import type { Limits } from "../../core/limits.js";
import type { Least, TallyNames, Without } from "../../core/names.js";
import type { Table } from "../../core/table.js";
import type { Decimal, Tally, ToNumber } from "../../core/tally.js";
import type { AsText, CellsOfGrid, Complaint, GivenCells, IsAmong } from "./given.js";

type LargestGrid = GridOf<Limits["side"], Limits["side"]>;

type NamesOf<Given> = IsAmong<Given, LargestGrid["cells"]> extends true ? Given : CellsOfGrid<LargestGrid, Given>;

/**
 * How many cells there are in a set, as a number.
 *
 * @example
 * ```ts
 * import type { CountCells } from "typesweeper";
 *
 * type Count = CountCells<"a1" | "c2" | "aa16">;
 * //=> 3
 * ```
 */
export type CountCells<Set extends GivenCells> = AsCount<CountOrComplaint<LargestGrid, NamesOf<Set>>>;

// biome-ignore format: one case to a line
type CountOrComplaint<Grid extends AnyGrid, Names> =
  [Names] extends [never] ? 0
  : [Names] extends [Complaint] ? Names
  : ToNumber<Decimal<TallyByRow<Grid, Names & CellName, Grid["rowOf"][Names & CellName]>>>;

/**
 * `Result` itself. Until that is known, the compiler knows of `Box` only that it is a table, whose entries fit anywhere.
 * So a user's generic type can pass `CountCells` on as a number, though it may turn out to be a complaint.
 */
type AsCount<Result> = [Result] extends [infer Count extends number]
  ? Count
  : [{ complaint: Result }, Result] extends [infer Box extends Table, string]
    ? Box["complaint"]
    : never;

/**
 * The same few sets of rows, and of columns, come up again and again, and the compiler remembers the answer for each.
 *
 *     for (const row of rows) count += columnsIn(row).size
 */
// biome-ignore format: a flat ladder
type TallyByRow<Grid extends AnyGrid, Names extends CellName, RowSet extends string, Count extends Tally = ""> =
  [RowSet] extends [never] ? Count
  : TallyByRow<Grid, Names, LaterRows<RowSet>, `${Count}${TallyNames<Grid["columnOf"][Names & TopRow<Grid, RowSet>], "a">}`>;

type LaterRows<RowSet extends string> = Without<RowSet, Least<RowSet, "1">>;

/** Every cell in the first of some rows. */
type TopRow<Grid extends AnyGrid, RowSet extends string> = `${Grid["columns"]}${Least<RowSet, "1">}`;

/**
 * The first of a set of cells in reading order, on every compiler. Of `never`, the empty set, it is `never`.
 *
 * @example
 * ```ts
 * import type { FirstCell } from "typesweeper";
 *
 * type First = FirstCell<"a2" | "aa1" | "c1">;
 * //=> "c1"
 * ```
 */
export type FirstCell<Set extends GivenCells> = AsText<FirstOrComplaint<NamesOf<Set>>>;

type FirstOrComplaint<Names> = [Names] extends [Complaint] ? Names : FirstInOrder<LargestGrid, Names & CellName>;
