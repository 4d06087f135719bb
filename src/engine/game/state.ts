import type { AnyField, FieldOf } from "../board/field.js";
import type { GridOf } from "../board/grid.js";
import type { NonLiteralKind, NotLiteral } from "../core/input.js";
import type { FirstClickRule } from "../random/pairs.js";
import type { AnySeed } from "../random/seed.js";
import type { AnyStatus } from "../rules/outcome.js";

/**
 * A game, as `NewGame`, `Play` and the moves give it. Use it as a constraint, and read it through `Rows`, `Status`
 * and the rest: its members are not public, and may change.
 */
export interface Game {
  settings: AnySettings;
  field: AnyField;
  open: string;
  flags: string;
  status: AnyStatus;
  /** How many moves were made, as a tally. */
  moves: string;
  /** The cell of the last move. */
  last: string;
  feedback: Feedback;
}

export interface GameOf<
  Settings extends AnySettings,
  Field extends AnyField,
  Open extends string,
  Flags extends string,
  Status extends AnyStatus,
  Moves extends string,
  Last extends string,
  Said extends Feedback,
> {
  settings: Settings;
  field: Field;
  open: Open;
  flags: Flags;
  status: Status;
  moves: Moves;
  last: Last;
  feedback: Said;
}

/** What stays the same throughout a game. */
export interface AnySettings {
  /** How many mines there are. */
  mines: number;
  /** How the first reveal is to place them. A layout has them in place already. */
  placement: AnyPlacement | undefined;
  theme: unknown;
}

export interface SettingsOf<Mines extends number, Placement extends AnyPlacement | undefined, Theme> {
  mines: Mines;
  placement: Placement;
  theme: Theme;
}

export interface AnyPlacement {
  seed: AnySeed;
  spare: FirstClickRule;
  noGuess: boolean;
}

export interface PlacementOf<Seed extends AnySeed, Spare extends FirstClickRule, NoGuess extends boolean> {
  seed: Seed;
  spare: Spare;
  noGuess: NoGuess;
}

/** What the game has to say: why it stopped, why the last move did nothing, and whether a hint was asked for. */
export interface Feedback<
  Problem extends string | undefined = string | undefined,
  Note extends string | undefined = string | undefined,
  Asked extends boolean = boolean,
> {
  problem: Problem;
  note: Note;
  asked: Asked;
}

export interface NoFeedback extends Feedback<undefined, undefined, false> {}

// Each constructor below sits in a conditional type. There the compiler builds the new game at once. Directly under
// an alias it would wait, holding on to the game before, and a long game would become a chain too deep to follow.

export type WithFeedback<G extends Game, Said extends Feedback> = Said extends unknown
  ? GameOf<G["settings"], G["field"], G["open"], G["flags"], G["status"], G["moves"], G["last"], Said>
  : never;

/** The game as it stands, stopped by a problem. */
export type Stop<G extends Game, Message extends string> = Message extends unknown
  ? WithFeedback<G, Feedback<Message, undefined, false>>
  : never;

export type Begin<
  Settings extends AnySettings,
  Field extends AnyField,
  Open extends string,
  Flags extends string,
  Status extends AnyStatus,
> = Status extends unknown ? GameOf<Settings, Field, Open, Flags, Status, "", "a1", NoFeedback> : never;

/** The game that a bad setup gives. */
export type Invalid<Message extends string> = Stop<
  Begin<SettingsOf<0, undefined, "ascii">, FieldOf<GridOf<1, 1>, never>, never, never, "invalid">,
  Message
>;

/** `G`, or an invalid game if it is not one particular game. Every public type starts here. */
export type Checked<G extends Game> =
  NonLiteralKind<G> extends infer Kind extends string
    ? Invalid<NotLiteral<"the game", Kind>>
    : string extends G["moves"]
      ? Invalid<"the game must come from NewGame, Play or a move">
      : G;

/** Tells the compiler that a result is a game, so that a user's generic type can pass it on. */
export type AsGame<Result> = Result extends infer G extends Game ? G : never;
