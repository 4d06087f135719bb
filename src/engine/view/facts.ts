import type { Decimal } from "../core/tally.js";
import type { HintLine } from "../game/odds.js";
import type { Unflagged } from "../game/queries.js";
import type { Game } from "../game/state.js";
import type { Count3BV } from "../solver/three-bv.js";
import type { FactLabels } from "./labels.generated.js";

/**
 * The lines under the board, without those that have nothing to say. There are never more than four, which is how many
 * properties a hover shows however long it is already.
 */
export type Facts<G extends Game> = {
  [Label in keyof FactLabels as AllFacts<G>[Label] extends undefined ? never : Label]: AllFacts<G>[Label];
};

interface AllFacts<G extends Game> {
  status: G["status"];
  minesLeft: Unflagged<G>;
  score: G["status"] extends "won"
    ? `3BV ${Count3BV<G["field"]>} in ${Decimal<G["moves"]>} ${G["moves"] extends "*" ? "move" : "moves"}`
    : undefined;
  problem: G["feedback"]["problem"];
  note: G["feedback"]["note"];
  hint: G["feedback"]["asked"] extends true ? HintLine<G> : undefined;
}
