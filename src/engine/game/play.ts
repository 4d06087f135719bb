import type { Refusal } from "../core/input.js";
import type { Limits } from "../core/limits.js";
import type { Exceeds } from "../core/tally.js";
import type { AnyMoves, FinishScript, ReadScript, Script } from "../moves/script.js";
import type { ShortPage } from "../moves/shorten.js";
import type { AsGame, Checked, Game } from "./checked.js";
import type { NoteMoves } from "./origin.js";
import type { PlayQuickly } from "./short-cut.js";
import type { AnyGame, Stop, WithHintRequest } from "./state.js";

/**
 * The game after some moves: `e5` reveals, `!e5` toggles a flag, `+e5` chords, `*` sweeps, and a final `?` asks for
 * a hint.
 *
 * A bad move stops the game just before it, and `Problem` says why. A game takes up to 10,000 moves.
 *
 * @example
 * ```ts
 * import type { NewGame, Play, Rows } from "typesweeper";
 *
 * type Board = Rows<Play<NewGame<{ layout: ["*..", "...", "..*"] }>, "b1 !a1 +b1">>;
 * //=> ["F10", "121", "###"]
 * ```
 */
export type Play<G extends Game, Moves extends AnyMoves> = AsGame<PlayMoves<Checked<G>, Moves>>;

export type PlayMoves<G extends AnyGame, Moves> = PlayScript<G, ScriptFor<G, Moves>>;

/** The script of moves that are all there: the last one counts, and a `?` anywhere but last is a bad move. */
export type ScriptFor<G extends AnyGame, Moves> = FinishScript<ReadScript<Moves, TextLimit<G>, "plain">>;

/** The script of moves that are being typed: the last one may be unfinished, and every `?` and `%` is skipped. */
export type LiveScriptFor<G extends AnyGame, Moves> = ReadScript<Moves, TextLimit<G>, "live">;

/** A large or no-guess board uses up more of what one hover may cost, and leaves less for the moves. */
type TextLimit<G extends AnyGame> = G["settings"]["placement"] extends { noGuess: true }
  ? Limits["shortMoveText"]
  : Exceeds<G["field"]["grid"]["area"], Limits["smallBoard"]> extends true
    ? Limits["shortMoveText"]
    : Limits["moveText"];

/** `G` after a `Script`, or stopped by a `Refusal`. A game that has a problem stays as it is. */
export type PlayScript<G extends AnyGame, Read> = G["problem"] extends string
  ? G
  : Read extends Script
    ? WithHintRequest<PlayPages<G, Read["pages"]>, Read["asks"]>
    : Stop<G, (Read & Refusal)["problem"]>;

type PlayPages<G extends AnyGame, Pages> = Pages extends [infer Page extends string, ...infer Later]
  ? PlayPages<NoteMoves<G, PlayQuickly<G, Page>, ShortPage<Page, G["field"]["grid"]["cells"]>>, Later>
  : G;
