import type { BestMove } from "../best-move.js";
import type { Bot } from "./bot.js";

/**
 * The `Bot` that solves, and guesses by `BestMove`. Short of work it guesses more cheaply, so it finishes every level's
 * game within one hover. It is the strongest play that we know, so its games may change from release to release.
 *
 * @example
 * ```ts
 * import type { Autoplay, Champion, NewGame, Play, Status } from "typesweeper";
 *
 * type Ending = Status<Autoplay<Play<NewGame<{ level: "intermediate"; seed: 1 }>, "d4">, Champion>>;
 * //=> "won"
 * ```
 */
export type Champion = BestBot<"Champion">;

interface BestBot<_Name> extends Bot {
  solve: true;
  reveal: BestMove<this["view"]>["cell"];
}

/**
 * Whether a bot is `Champion` itself, which has a quicker referee that carries what is proved from turn to turn.
 *
 * Until they are shown a view, many bots have the same members, so `extends` cannot tell. But no member uses the name,
 * and so `infer` finds it only in that very type, and not in a bot that extends it.
 */
export type IsChampion<Player> = [Player] extends [BestBot<infer Name>] ? (unknown extends Name ? false : true) : false;
