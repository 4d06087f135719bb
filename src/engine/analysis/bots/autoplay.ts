import type { IsAbsent } from "../../core/input.js";
import type { AsGame, Checked, Game } from "../../game/checked.js";
import type { NotePlayer } from "../../game/origin.js";
import type { AnyGame } from "../../game/state.js";
import type { AutoplayGame, ChampionGame } from "../solve.js";
import type { Bot } from "./bot.js";
import type { IsChampion } from "./champion.js";
import type { RunBot } from "./referee.js";

/**
 * The game played on by a `Bot`, until it ends or a turn changes nothing. With no bot it is played to its end, by logic
 * as `Solve` does and, where logic is stuck, by `Guess`; if that would outgrow a hover, `Problem` says that it gave up.
 * Either way it counts as one move.
 *
 * @example
 * ```ts
 * import type { Autoplay, NewGame, Play, Status } from "typesweeper";
 *
 * type Ending = Status<Autoplay<Play<NewGame<{ level: "intermediate"; seed: 1 }>, "d4">>>;
 * //=> "won"
 * ```
 */
export type Autoplay<G extends Game, Player extends Bot | undefined = undefined> = AsGame<PlayedBy<Checked<G>, Player>>;

// biome-ignore format: a flat ladder
type PlayedBy<G extends AnyGame, Player> =
  IsAbsent<Player> extends true ? NotePlayer<G, AutoplayGame<G>, "Autoplay">
  : IsChampion<Player> extends true ? NotePlayer<G, ChampionGame<G>, "Champion">
  : RunBot<G, Extract<Player, Bot>>;
