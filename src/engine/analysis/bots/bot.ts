/** What a bot is, and how it is asked. */
import type { Game } from "../../game/checked.js";
import type { AnyGame, Invalid } from "../../game/state.js";
import type { ViewOf } from "./view.js";

/**
 * A player written as a type. Extend it, and work `flag` and `reveal` out from `this["view"]`; each is a set of cells.
 * `Autoplay<G, YourBot>` asks for both, turn after turn, until the game ends or a turn changes nothing.
 *
 * @example
 * ```ts
 * import type { Autoplay, Bot, Cells, FirstCell, NewGame, Rows } from "typesweeper";
 *
 * interface InOrder extends Bot {
 *   reveal: FirstCell<Cells<this["view"], "#">>;
 * }
 * type Board = Rows<Autoplay<NewGame<{ layout: ["..*."] }>, InOrder>>;
 * //=> ["01X#"]
 * ```
 */
export interface Bot {
  /** The referee's end of `view`. To ask a bot about one game, read `(YourBot & { given: View<G> })["reveal"]`. */
  given: unknown;
  /** What the bot sees in this turn: see `View`. */
  view: this["given"] extends infer Seen extends Game ? Seen : Invalid<NoViewYet>;
  /** The cells to flag. */
  flag?: unknown;
  /** The cells to reveal, after the flags are set. A flag on one of them comes off. */
  reveal?: unknown;
  /** With `true`, `Solve` plays before each turn, so that the bot has only to guess. */
  solve?: boolean;
}

type NoViewYet = "a bot has a view only while Autoplay runs it";

/**
 * What a bot answers when it is shown `G`. A type cannot be handed a generic type and give it an argument. But in an
 * intersection, `this` stands for the whole, so the `&` does that job: it is the call `player({ given: view })`.
 */
export type AnswerOf<Player extends Bot, G extends AnyGame, Key extends "flag" | "reveal"> = Player extends
  | Record<Key, unknown>
  | { [Optional in Key]?: string }
  ? (Player & { given: ViewOf<G> })[Key]
  : never;
