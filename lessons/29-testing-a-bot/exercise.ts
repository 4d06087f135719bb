// Lesson 29. Read README.md, then replace each "TODO". checks.ts shows what is still wrong.

import type { Ask, Autoplay, Bot } from "../28-bots/arena.js";

/** The cells that the bot gets wrong in any of a set of views: mines that it reveals, and safe cells that it flags. */
export type Blunders<Player extends Bot, Mines, Views> = "TODO";

/** The first of a tuple of boards on which the bot blunders in its game, as `{ mines; blunders }`, or `"none"`. */
export type Counterexample<Player extends Bot, Boards> = "TODO";

/** A picture that `Forgetful` answers wrongly. */
export type ForgetfulCase = "TODO";

/** The same for `Hasty`. */
export type HastyCase = "TODO";

/** The same for `Shortsighted`. */
export type ShortsightedCase = "TODO";

/* eslint @typescript-eslint/no-unused-vars: off */
