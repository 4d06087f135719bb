/** What a game is made of, and the few steps that change one. */
import type { AnyField, FieldWithoutMines } from "../board/field.js";
import type { CellName, GridOf } from "../board/grid.js";
import type { EvaluateNow } from "../core/idioms.js";
import type { None } from "../core/input.js";
import type { Tally } from "../core/tally.js";
import type { AnyPlacement } from "../generate/place-mines.js";
import type { Move } from "../moves/notation.js";
import type { Progress, WithNote } from "../rules/moves.js";

/** What stays the same throughout a game. */
export interface Settings<
  out Mines extends number = number,
  out How extends AnyPlacement | "layout" | "unknown" = AnyPlacement | "layout" | "unknown",
  out Theme = unknown,
> {
  /** How many mines there are. */
  mines: Mines;
  /**
   * How the first reveal is to place them. It is `"layout"` if the setup says where they are, and `"unknown"` if the
   * setup has only a position: what a player sees.
   */
  placement: How;
  theme: Theme;
}

/**
 * How many moves were made, the last of them, and how the game came about: see `origin.ts`. A move gives all three
 * arguments. With one left to its default they would wait until they are read, and fifty idle moves would be too deep.
 */
export interface History<out Count extends Tally = Tally, out Last extends Move = Move, out Origin = unknown> {
  count: Count;
  last: Last;
  origin: Origin;
}

/** Why the game stopped, if it did, and whether a hint was asked for. */
interface Feedback<out Problem extends string | None = string | None, out AsksForHint extends boolean = boolean> {
  problem: Problem;
  asksForHint: AsksForHint;
}

interface NoFeedback extends Feedback<None, false> {}

/**
 * A game. Its five parts are the parameters. The second group of members are short names for what is in those parts:
 * `G["open"]` is `G["progress"]["open"]`.
 *
 * An error prints the arguments of an interface, and never its members. So the mines of a seed, which are a secret, are
 * only a member of `Field`: see `SeededField`.
 *
 * `out`, here and on the parts, promises that one fits another if its arguments do. That saves the compiler from working
 * it out at every keystroke.
 */
export interface GameOf<
  out Fixed extends Settings,
  out Field extends AnyField,
  out Now extends Progress,
  out Past extends History,
  out Said extends Feedback,
> {
  settings: Fixed;
  field: Field;
  progress: Now;
  history: Past;
  feedback: Said;

  open: Now["open"];
  flags: Now["flags"];
  status: Now["status"];
  moveCount: Past["count"];
  lastMove: Past["last"];
  problem: Said["problem"];
  asksForHint: Said["asksForHint"];
}

export type AnyGame = GameOf<Settings, AnyField, Progress, History, Feedback>;

/** Tells the compiler that a result is a game, where following every branch that leads to it would be too deep. */
export type AsAnyGame<Result> = [Result] extends [infer G extends AnyGame] ? G : never;

/** A game before its first move. The last move is a1 only so that a window on a large board starts in that corner. */
export type Begin<Fixed extends Settings, Field extends AnyField, Now extends Progress> = Now extends EvaluateNow
  ? GameOf<Fixed, Field, Now, History<"", "a1", unknown>, NoFeedback>
  : never;

/** `G` after one more move, `Made`, whose result is `Now`. Only a first reveal brings a new `Field`. */
export type AfterMove<
  G extends AnyGame,
  Made extends Move,
  Now extends Progress,
  Field extends AnyField = G["field"],
> = Now extends EvaluateNow
  ? GameOf<G["settings"], Field, Now, History<`${G["moveCount"]}*`, Made, unknown>, NoFeedback>
  : never;

/** `G` after a run of moves that `short-cut.ts` took at once. They leave it in play, with `Count` moves made in all. */
export type AfterMoves<
  G extends AnyGame,
  Count extends Tally,
  Last extends Move,
  Open extends CellName,
  Flags extends CellName,
> = Count extends EvaluateNow
  ? GameOf<G["settings"], G["field"], Progress<Open, Flags, "playing", "">, History<Count, Last, unknown>, NoFeedback>
  : never;

/** `G` with another `Progress` or `Feedback`, though no move was made. */
export type Amend<G extends AnyGame, Now extends Progress, Said extends Feedback = NoFeedback> = Now extends EvaluateNow
  ? GameOf<G["settings"], G["field"], Now, G["history"], Said>
  : never;

/** The game as it stands, stopped by a problem. It loses the last move's note, but a loss keeps what led to it. */
export type Stop<G extends AnyGame, Message extends string> = Message extends EvaluateNow
  ? Amend<G, G["status"] extends "lost" ? G["progress"] : WithNote<G["progress"], "">, Feedback<Message, false>>
  : never;

/** `G`, asking for a hint if `Asks` is `"?"` and no problem has stopped it. */
export type WithHintRequest<G extends AnyGame, Asks> = [Asks, G["problem"]] extends ["?", None]
  ? Amend<G, G["progress"], Feedback<None, true>>
  : G;

/** The game that a bad setup gives. */
export type Invalid<Message extends string> = Stop<
  Begin<
    Settings<0, "unknown", "ascii">,
    FieldWithoutMines<GridOf<1, 1>, unknown>,
    Progress<never, never, "invalid", "">
  >,
  Message
>;
