import type { Ask, Autoplay, Bot } from "../28-bots/arena.js";

/** The cells that the bot gets wrong in any of a set of views: mines that it reveals, and safe cells that it flags. */
export type Blunders<Player extends Bot, Mines, Views> = Views extends unknown
  ? Extract<Ask<Player, Views, "reveal">, Mines> | Exclude<Ask<Player, Views, "flag">, Mines>
  : never;

/** The first of a tuple of boards on which the bot blunders in its game, as `{ mines; blunders }`, or `"none"`. */
export type Counterexample<Player extends Bot, Boards> = Boards extends [infer Mines, ...infer Later]
  ? [BlundersInGame<Player, Mines>] extends [never]
    ? Counterexample<Player, Later>
    : { mines: Mines; blunders: BlundersInGame<Player, Mines> }
  : "none";

type BlundersInGame<Player extends Bot, Mines> = Blunders<Player, Mines, Autoplay<Mines, Player>["views"]>;

/** A picture that `Forgetful` answers wrongly. */
export type ForgetfulCase = "F1#";

/** The same for `Hasty`. */
export type HastyCase = "1#";

/** The same for `Shortsighted`. */
export type ShortsightedCase = "#4# #4#";
