/**
 * Questions about the cells of a game, as its player sees them. A set of cells is a union of names.
 *
 * A bot asks them thousands of times, so each first tries the quick case, a set of this board's own names, which is a
 * lookup in the game's survey. All else goes through `given.ts`.
 */
import type { Face } from "../../board/faces.js";
import type { CellName } from "../../board/grid.js";
import type { Game } from "../../game/checked.js";
import type { AsText, CellsOn, Complaint, FacesComplaint, GivenCells, IsAmong } from "./given.js";
import type { AnySurvey, SurveyOf } from "./survey.js";

/**
 * The symbol that a cell shows, as in `Rows`. For a set of cells, it is the set of their symbols. A cell that is not on
 * the board gives a message.
 *
 * @example
 * ```ts
 * import type { At, NewGame, Play } from "typesweeper";
 *
 * type Shown = At<Play<NewGame<{ layout: ["*.."] }>, "b1">, "b1">;
 * //=> "1"
 * ```
 */
export type At<G extends Game, Cell extends GivenCells> = AsText<FaceAt<SurveyOf<G>, Cell>>;

type FaceAt<On extends AnySurvey, Cell> =
  IsAmong<Cell, On["cells"]> extends true ? On["face"][Cell & CellName] : LookUp<On["face"], CellsOn<On, Cell>>;

/** The entries for some cells, or the complaint that came in their place. */
type LookUp<Entries extends AnySurvey["face"], Read> = Read extends Complaint ? Read : Entries[Read & CellName];

/**
 * The cells that show one of the symbols `Shown`, as a union of names. With none, it is `never`.
 *
 * @example
 * ```ts
 * import type { Cells, NewGame, Play } from "typesweeper";
 *
 * type Hidden = Cells<Play<NewGame<{ layout: ["*.."] }>, "b1 !a1">, "#">;
 * //=> "c1"
 * ```
 */
export type Cells<G extends Game, Shown extends string = Face> = AsText<CellsWith<SurveyOf<G>, Shown>>;

type CellsWith<On extends AnySurvey, Shown> =
  IsAmong<Shown, On["faces"]> extends true ? On["showing"][Shown & Face] : FacesComplaint<On, Shown>;

/**
 * The neighbors of a cell that show one of the symbols `Shown`. For a set of cells, it is the neighbors of any of them.
 *
 * @example
 * ```ts
 * import type { Neighbors, NewGame, Play } from "typesweeper";
 *
 * type Hidden = Neighbors<Play<NewGame<{ layout: ["*..*."] }>, "b1 c1">, "b1", "#">;
 * //=> "a1"
 * ```
 */
export type Neighbors<G extends Game, Cell extends GivenCells, Shown extends string = Face> = AsText<
  NeighborsWith<SurveyOf<G>, Cell, Shown>
>;

// biome-ignore format: a flat ladder
type NeighborsWith<On extends AnySurvey, Cell, Shown> =
  IsAmong<Shown, On["faces"]> extends false ? FacesComplaint<On, Shown>
  : IsAmong<Cell, On["cells"]> extends true ? On["neighbors"][Cell & CellName] & CellsWith<On, Shown>
  : CellsOn<On, Cell> extends Complaint ? CellsOn<On, Cell>
  : On["neighbors"][CellsOn<On, Cell> & CellName] & CellsWith<On, Shown>;
