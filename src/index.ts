/** The public types. From here down there is no runtime code: the compiler plays the game. */

import type { TraceGame } from "./engine/analysis/trace/game.js";
import type { TraceMoves } from "./engine/analysis/trace/moves.js";
import type { AsGame, BoardOf, Checked, Game, IsGame } from "./engine/game/checked.js";
import type { Options } from "./engine/game/options.js";
import type { PlayMoves } from "./engine/game/play.js";
import type { AsAnyGame } from "./engine/game/state.js";
import type { AnyMoves } from "./engine/moves/script.js";
import type { LiveMoves, LiveSetup, NewGameFor, Played, Typed, WithBoards } from "./engine/view/boards.js";
import type { AnyTheme } from "./engine/view/themes.js";

export type { AssertValid, AssertWon } from "./engine/analysis/assert.js";
export type { AssertSafe } from "./engine/analysis/assert-safe.js";
export type { BestMove } from "./engine/analysis/best-move.js";
export type { Autoplay } from "./engine/analysis/bots/autoplay.js";
export type { Bot } from "./engine/analysis/bots/bot.js";
export type { Champion } from "./engine/analysis/bots/champion.js";
export type { At, Cells, Neighbors } from "./engine/analysis/bots/questions.js";
export type { CountCells, FirstCell } from "./engine/analysis/bots/sets.js";
export type { View } from "./engine/analysis/bots/view.js";
export type { Guess, Odds } from "./engine/analysis/odds.js";
export type { Hint, Solve, ThreeBV } from "./engine/analysis/solve.js";
export type { Verdict } from "./engine/analysis/verdict.js";
export type { GameSetting, SetBomb } from "./engine/board/set-bomb.js";
export type { Game } from "./engine/game/checked.js";
export type { Play } from "./engine/game/play.js";
export type { MinesLeft, Problem, Status } from "./engine/game/queries.js";
export type { Chord, Flag, Reveal } from "./engine/game/single.js";
export type { Bit, Random } from "./engine/random/bits.js";
export type { RandomsBitsPair } from "./engine/random/pairs.js";
export type { Show } from "./engine/view/boards.js";
export type { LiveBoard } from "./engine/view/live/board.js";
export type { CountNeighbors, Layout, Rows } from "./engine/view/rows.js";

/**
 * A game of Minesweeper. Hover to see the board, and edit `Moves` to play: `e5` reveals, `!e5` toggles a flag,
 * `+e5` chords, `*` sweeps, and a final `?` asks for a hint.
 *
 * @example
 * ```ts
 * import type { Minesweeper } from "typesweeper";
 *
 * type Game = Minesweeper<{ level: "beginner"; seed: 42 }, "e5">;
 * type Standing = Game["status"];
 * //=> "playing"
 * ```
 */
export type Minesweeper<Given extends Setup<Given>, Moves extends AnyMoves = ""> = BoardOf<Played<Given, Moves>>;

/**
 * `Minesweeper` for typing. A move is played once a separator follows it, and until then it is the cursor of
 * `LiveBoard`. A `?` or `%` may stand anywhere: while it is the last word, it asks for a hint or for the odds. A bad
 * move or setup is underlined, with its `Problem`.
 *
 * @example
 * ```ts
 * import type { LiveGame, Rows } from "typesweeper";
 *
 * type Board = Rows<LiveGame<{ layout: [".*.."] }, "a1 ? d1">>;
 * //=> ["1###"]
 * ```
 */
export type LiveGame<Given extends LiveSetup<Given, Setup<Given>>, Moves extends LiveMoves<Given, Moves>> = BoardOf<
  Typed<Given, Moves>
>;

/**
 * A game with no move made. Its mines are placed by the first reveal, unless the setup has a `layout`.
 * A bad setup gives a game whose status is `"invalid"`, and `Problem` says why.
 *
 * @example
 * ```ts
 * import type { NewGame, Rows } from "typesweeper";
 *
 * type Board = Rows<NewGame<{ width: 4; height: 2; mines: 1 }>>;
 * //=> ["####", "####"]
 * ```
 */
export type NewGame<Given extends Setup<Given>> = AsGame<NewGameFor<Given>>;

/**
 * A tuple with one step for each move: `move` as it was written, what it `did`, the cells it opened in `waves`, and
 * the `status` and `board` after it. Hover one step at a time, as `Trace<…>[0]`. It shows up to 500 moves, and ends
 * at the first bad one.
 *
 * In place of a setup it takes a game, and traces all that led to it. Each turn of a bot is then a step, with the cells
 * that it answered for `flag` and `reveal`, and the board that it `saw`.
 *
 * @example
 * ```ts
 * import type { Trace } from "typesweeper";
 *
 * type Steps = Trace<{ layout: ["*...", "*..."] }, "d1 d1">;
 * type Waves = Steps[0]["waves"];
 * //=> ["d1", "c1 c2 d2", "b1 b2"]
 * ```
 */
export type Trace<Given extends Setup<Given> | Game, Moves extends AnyMoves = ""> = WithBoards<
  IsGame<Given> extends true
    ? TraceGame<AsAnyGame<PlayMoves<Checked<Given>, Moves>>>
    : TraceMoves<NewGameFor<Given>, Moves>
>;

/**
 * The constraint for a setup. Give it the setup itself, and a misspelt key is underlined.
 *
 * @example
 * ```ts
 * import type { NewGame, Play, Setup, Status } from "typesweeper";
 *
 * type AfterCorner<Given extends Setup<Given>> = Status<Play<NewGame<Given>, "a1">>;
 * type Ending = AfterCorner<{ layout: ["*."] }>;
 * //=> "lost"
 * ```
 */
export type Setup<Given = unknown> = Options<AnyTheme> & {
  [Key in Exclude<keyof Given, keyof Options>]: "an unknown key";
};
