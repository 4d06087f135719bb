import type { Unflagged } from "../game/queries.js";
import type { Game } from "../game/state.js";

/**
 * The lines under the board, without those that have nothing to say. There are never more than four, which is how many
 * properties a hover shows however long it is already.
 */
export type Facts<G extends Game, All = AllFacts<G>> = {
  [Key in keyof All as All[Key] extends undefined ? never : Key]: All[Key];
};

interface AllFacts<G extends Game> {
  status: G["status"];
  minesLeft: Unflagged<G>;
  problem: G["remark"]["problem"];
  note: G["remark"]["note"];
}
