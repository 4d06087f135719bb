/** What the public types take for a game, and how they get at it. */
import type { OnceKnown } from "../core/idioms.js";
import type { NonLiteralKind, NotLiteral } from "../core/input.js";
import type { AnyStatus } from "../rules/outcome.js";
import type { AnyGame, Invalid } from "./state.js";

/**
 * A game, as `NewGame`, `Play` and the moves give it, or a board from `Minesweeper`, `LiveGame` or `Show`. Use it as a
 * constraint, and read it through `Rows`, `Status` and the rest: a game's members are not public, and may change.
 */
export interface Game {
  status: AnyStatus;
}

/** What a board is made from. */
export interface BoardSource {
  game: AnyGame;
  /** The members of the board: what its hover shows. */
  lines: object;
  /** The move that is being typed, or `""`. */
  unfinished: string;
  /** Whether the last word that was typed is `%`. */
  asksForOdds: boolean;
}

/**
 * The lines of a source, as an object type. A hover shows only those, but the compiler remembers the argument of the
 * alias, so `Board<infer Source>` finds the game again. An error prints just the alias and that argument.
 */
export type Board<Source extends BoardSource> = { [Label in keyof Source["lines"]]: Source["lines"][Label] };

/**
 * `Board`, behind a conditional type: directly under another alias it would take that name, and lose its own. The test
 * is on the game, so that where a name in the setup does not compile, the board is that error too.
 */
export type BoardOf<Source extends BoardSource> = Source["game"] extends OnceKnown ? AsGame<Board<Source>> : never;

/** The game that `G` is or shows; an invalid game if it is not one particular game. Every public type starts here. */
// biome-ignore format: a flat ladder
export type Checked<G> =
  NonLiteralKind<G> extends infer Kind extends string ? Invalid<NotLiteral<"the game", Kind>>
  : G extends AnyGame ? G
  : G extends Board<infer Source> ? Particular<Source["game"]>
  : Particular<AnyGame>;

/** Where there was no source to infer, the compiler falls back on the constraint, whose game is `AnyGame`. */
type Particular<G extends AnyGame> = string extends G["moveCount"]
  ? Invalid<"the game must come from NewGame, Play or a move">
  : G;

/** Whether `Given` is a game or a board, and not a setup. `any` and `never` count as setups. */
export type IsGame<Given> = 0 extends 1 & Given
  ? false
  : [Given] extends [never]
    ? false
    : [Given] extends [Game]
      ? true
      : false;

/** Tells the compiler that a result is a game, so that a user's generic type can pass it on. */
export type AsGame<Result> = Result extends infer G extends Game ? G : never;
