/** All that the questions about cells read of one game. The compiler computes each member once, when it is first read. */
import type { Complement } from "../../board/complement.js";
import type { Face, NumberFace } from "../../board/faces.js";
import type { AnyField } from "../../board/field.js";
import type { AnyGrid, CellName } from "../../board/grid.js";
import type { Without } from "../../core/names.js";
import type { Cached, Table } from "../../core/table.js";
import type { Checked } from "../../game/checked.js";
import type { AnyGame } from "../../game/state.js";
import type { OpenByNumber } from "./view.js";

export interface AnySurvey {
  game: AnyGame;
  /** The cells that can be asked about. An invalid game has none. */
  cells: CellName;
  /** The faces that can be asked for. An invalid game has none. */
  faces: Face;
  /** For a cell: its neighbors. */
  neighbors: Table;
  /** For a face: the cells that show it. */
  showing: Table;
  /** For a cell: its face. */
  face: Table;
}

export type SurveyOf<G> = Checked<G> extends infer Known extends AnyGame ? Survey<Known> : never;

interface Survey<in out G extends AnyGame> {
  game: G;
  cells: G["status"] extends "invalid" ? never : G["field"]["grid"]["cells"];
  faces: G["status"] extends "invalid" ? never : Face;
  neighbors: NeighborTable<G["field"]["grid"]>;
  showing: ByFace<G>;
  face: FaceTable<ByFace<G>>;
}

/** It depends on the grid alone, so each entry is worked out once in a whole run of a bot. */
type NeighborTable<Grid extends AnyGrid> = { [Cell in Grid["cells"]]: Without<Grid["neighborhood"][Cell], Cell> };

type FaceTable<Sets extends Table> = Cached<{ [Shown in Face as Sets[Shown]]: Shown }>;

type ByFace<G extends AnyGame> = { [Shown in Face]: CellsShowing<G, Shown> };

// biome-ignore format: one case to a line
type CellsShowing<G extends AnyGame, Shown extends Face> =
  Shown extends NumberFace ? OpenByNumber<G>[Shown]
  : G["status"] extends "lost" ? AfterLoss<G["field"], G["open"], G["flags"]>[Exclude<Shown, NumberFace>]
  : G["status"] extends "won" ? (Shown extends "F" ? Complement<G["field"]["grid"], G["open"]> : never)
  : Shown extends "F" ? G["flags"]
  : Shown extends "#" ? Complement<G["field"]["grid"], G["open"] | G["flags"]>
  : never;

interface AfterLoss<Field extends AnyField, Open extends CellName, Flags extends CellName> {
  "#": Complement<Field["grid"], Open | Flags | Field["mines"]>;
  F: Flags & Field["mines"];
  W: Flags & Field["safe"];
  X: Open & Field["mines"];
  "*": Exclude<Field["mines"], Open | Flags>;
}
