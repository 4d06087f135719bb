// What a package of your bot would publish. If you skipped lesson 28, change its "exercise" to "solution".
import type { Answer, Boards, Bot } from "../../28-bots/arena.js";
import type { Wins } from "../../28-bots/exercise.js";
import type { Counterexample } from "../exercise.js";

export type { MyBot, OneNumber } from "../../28-bots/exercise.js";
export type { Forgetful, Hasty } from "../sloppy.js";

export declare function answer<Player extends Bot, Picture extends string>(
  player: Player,
  picture: Picture,
): Answer<Player, Picture>;

export declare function wins<Player extends Bot>(player: Player): Wins<Player, Boards>;

export declare function counterexample<Player extends Bot>(player: Player): Counterexample<Player, Boards>;
