/**
 * How a game came about, so that `Trace` can play it again. The public types note it once for each call, and the rules
 * know nothing of it, so a move costs no more for it.
 */
import type { EvaluateNow } from "../core/idioms.js";
import type { AnyGame, GameOf, History } from "./state.js";

/** By `moves`, each with a space after it, from a game that no moves led to. */
export interface ByMoves<Before extends AnyGame = AnyGame, Moves extends string = string> {
  before: Before;
  moves: Moves;
}

/** By a bot, or by one of the built-in players, which is given by its name. */
export interface ByPlayer<Before extends AnyGame = AnyGame, Who = unknown> {
  before: Before;
  player: Who;
}

/** `After`, noting that `Moves` led to it. They join the earlier ones, so two calls give the same type as one. */
export type NoteMoves<Before extends AnyGame, After extends AnyGame, Moves extends string> =
  Before["history"]["origin"] extends ByMoves<infer Start, infer Earlier>
    ? WithOrigin<After, ByMoves<Start, `${Earlier}${Moves}`>>
    : WithOrigin<After, ByMoves<Before, Moves>>;

/** `After`, noting that a built-in player led to it, if that made a move. */
export type NotePlayer<
  Before extends AnyGame,
  After extends AnyGame,
  Name extends string,
> = After["moveCount"] extends Before["moveCount"] ? After : WithOrigin<After, ByPlayer<Before, Name>>;

export type WithOrigin<G extends AnyGame, Origin, Count extends string = G["moveCount"]> = Origin extends EvaluateNow
  ? GameOf<G["settings"], G["field"], G["progress"], History<Count, G["lastMove"], Origin>, G["feedback"]>
  : never;
