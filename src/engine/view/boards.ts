/** Pairs a game with its picture. Each interface here is a `BoardSource`, and is what an error prints for a board. */

import type { TurnStep } from "../analysis/trace/game.js";
import type { AnyStep } from "../analysis/trace/moves.js";
import type { OnceKnown } from "../core/idioms.js";
import type { Option } from "../core/input.js";
import type { Flatten } from "../core/table.js";
import type { BoardOf, Checked, Game } from "../game/checked.js";
import type { LiveScriptFor, PlayMoves, PlayScript } from "../game/play.js";
import type { CreateGame } from "../game/setup.js";
import type { AnyGame, AsAnyGame } from "../game/state.js";
import type { AnyMoves, Script } from "../moves/script.js";
import type { Hover } from "./hover.js";
import type { ThemeProblem } from "./themes.js";

/**
 * The board of a game, made for the hover: what the game has to say, the column letters, a line for each row, the
 * status and the mines left. A board of more than 30×24 cells, or 30×16 in emoji or a theme of one's own,
 * shows a window round the last move.
 *
 * @example
 * ```ts
 * import type { NewGame, Play, Show } from "typesweeper";
 *
 * type SecondRow = Show<Play<NewGame<{ layout: ["*..", "..."] }>, "c1">>["02"];
 * //=> "# 1 ."
 * ```
 */
export type Show<G extends Game> = BoardOf<Pictured<Checked<G>>>;

/** The game that a setup describes, in the theme that it names. */
export type NewGameFor<Given> = [Given] extends [OnceKnown]
  ? AsAnyGame<CreateGame<Given, ThemeIn<Given>, ThemeProblem<ThemeIn<Given>>>>
  : never;

type ThemeIn<Given> = Option<Given, "theme", "ascii">;

// `in out` tells the compiler that other arguments make another type. To find that out for itself, it would run the
// whole engine on unknown arguments, which is too deep for it.

interface Pictured<in out G extends AnyGame> {
  game: G;
  lines: Hover<G>;
  unfinished: "";
  asksForOdds: false;
}

export interface Played<in out Given, in out Moves> {
  game: AsAnyGame<PlayMoves<NewGameFor<Given>, Moves>>;
  lines: Hover<this["game"]>;
  unfinished: "";
  asksForOdds: false;
}

/** The constraint of `LiveGame` and its board both read this `game`, so the moves are played once. */
export interface Typed<in out Given, in out Moves> {
  script: LiveScriptFor<NewGameFor<Given>, Moves>;
  game: AsAnyGame<PlayScript<NewGameFor<Given>, this["script"]>>;
  lines: Hover<this["game"]>;
  unfinished: this["script"] extends Script ? this["script"]["unfinished"] : "";
  asksForOdds: this["script"] extends { asks: "%" } ? true : false;
}

// An error quotes the constraint that an argument fails. So where there is a problem, it is the constraint. As in
// `AssertWon`, `infer` keeps the compiler from looking inside before the argument is known, and finding a circle.

export type LiveSetup<Given, Otherwise> =
  SetupProblemOr<Given, Otherwise> extends infer Constraint ? Constraint : never;
export type LiveMoves<Given, Moves> = MovesProblemOr<Given, Moves> extends infer Constraint ? Constraint : never;

type SetupProblemOr<Given, Otherwise> = [Given] extends [OnceKnown] ? ProblemOr<NewGameFor<Given>, Otherwise> : never;
type MovesProblemOr<Given, Moves> = [Given] extends [OnceKnown]
  ? ProblemOr<Typed<Given, Moves>["game"], AnyMoves>
  : never;

type ProblemOr<G extends AnyGame, Otherwise> = G["problem"] extends string ? G["problem"] : Otherwise;

/** The steps of a trace, each with the board after it. Under `board`, a hover would print a `Board` by its name only. */
export type WithBoards<Steps extends AnyStep[]> = { [Index in keyof Steps]: WithBoard<Steps[Index]> };

/** It asks only for a key. To compare a step with `TurnStep` would compute all its members. */
type WithBoard<Step extends AnyStep> = "saw" extends keyof Step
  ? {
      move: Step["move"];
      flag: (Step & TurnStep)["flag"];
      reveal: (Step & TurnStep)["reveal"];
      did: Step["did"];
      status: Step["after"]["status"];
      saw: Flatten<Hover<AsAnyGame<Step["saw" & keyof Step]>>>;
      waves: Step["waves"];
      board: Flatten<Hover<Step["after"]>>;
    }
  : {
      move: Step["move"];
      did: Step["did"];
      waves: Step["waves"];
      status: Step["after"]["status"];
      board: Flatten<Hover<Step["after"]>>;
    };
