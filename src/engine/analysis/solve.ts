/** The solver, on a game. */

import type { CellName } from "../board/grid.js";
import type { EvaluateNow } from "../core/idioms.js";
import type { None } from "../core/input.js";
import type { AsGame, Checked, Game } from "../game/checked.js";
import type { NotePlayer } from "../game/origin.js";
import type { HasMines } from "../game/queries.js";
import type { AfterMove, Amend, AnyGame, AsAnyGame, Stop } from "../game/state.js";
import type { NoLayout, Turn } from "../game/turn.js";
import type { AnyPlacement } from "../generate/place-mines.js";
import type { WithFlags, WithNote, WithOpenCells } from "../rules/moves.js";
import type { InPlay } from "../rules/outcome.js";
import type { Count3BV } from "../rules/three-bv.js";
import type { Budgets } from "../solver/budgets.js";
import type { Advice, FindHint } from "../solver/hint.js";
import type { FirstReveal, GaveUp, Over } from "../solver/reasons.js";
import type { SightOn } from "../solver/sight.js";
import type { Clear, PlayBest, PlayOut, Run, StartRun } from "./clear.js";

/** What the player of `G` sees. */
export type SightOf<G extends AnyGame> = G extends EvaluateNow
  ? SightOn<G["field"], G["open"], G["flags"], G["settings"]["mines"]>
  : never;

/**
 * A hidden cell that is provably safe, and why; or `cell: undefined`, and why not. It reads only the open numbers and
 * the mine total, and does not trust flags. Where a search would outgrow the compiler, the reason says that it gave up.
 *
 * @example
 * ```ts
 * import type { Hint, NewGame, Play } from "typesweeper";
 *
 * type Next = Hint<Play<NewGame<{ layout: [".*..*"] }>, "a1 c1 !b1">>;
 * //=> { cell: "d1", reason: "the 1 at c1 already touches the mine at b1" }
 * ```
 */
export type Hint<G extends Game> = HintFor<Checked<G>>;

/** Whether the next reveal is the one that places the mines, and so is safe anywhere. */
export type AwaitsMines<G extends AnyGame> = [G["status"], G["settings"]["placement"]] extends ["ready", AnyPlacement]
  ? true
  : false;

/** The `infer` spares the compiler the proof that every branch of the solver gives an `Advice`, which is too deep. */
// biome-ignore format: a flat ladder
export type HintFor<G extends AnyGame> =
  G["status"] extends InPlay
    ? AwaitsMines<G> extends true ? Advice<"a1", FirstReveal>
      : FindHint<SightOf<G>> extends infer Found extends Advice ? Found
      : never
    : Advice<undefined, Over<G["status"]>>;

/**
 * The game played as far as logic goes, which counts as one move. A flag on a safe cell comes off. If the mines are not
 * placed yet, it first reveals a1. Where a search would outgrow a hover, it stops there, and the board says so.
 *
 * @example
 * ```ts
 * import type { NewGame, Play, Solve, Status } from "typesweeper";
 *
 * type Ending = Status<Solve<Play<NewGame<{ level: "beginner"; noGuess: true }>, "e5">>>;
 * //=> "won"
 * ```
 */
export type Solve<G extends Game> = AsGame<NotePlayer<Checked<G>, SolveGame<Checked<G>>, "Solve">>;

export type SolveGame<G extends AnyGame> = AsAnyGame<PlayOn<AsAnyGame<Started<G>>, "Solve">>;

/** `G` played to its end by logic and `Guess`. */
export type AutoplayGame<G extends AnyGame> = AsAnyGame<PlayOn<AsAnyGame<Started<G>>, "Autoplay">>;

/** `G` played to its end by logic and `BestMove`. */
export type ChampionGame<G extends AnyGame> = AsAnyGame<PlayOn<AsAnyGame<Started<G>>, "Champion">>;

type Started<G extends AnyGame> = [G["problem"], AwaitsMines<G>] extends [None, true]
  ? Turn<Amend<G, WithFlags<G["progress"], Exclude<G["flags"], "a1">>>, "a1", "a1">
  : G;

export type BuiltInPlayer = "Solve" | "Autoplay" | "Champion";

export type NothingToOpen<Who extends BuiltInPlayer> = `${Who} ${NoLayout}`;
export type AutoplayGaveUp = "Autoplay gave up here: to go on would take more work than one hover allows";

// biome-ignore format: a flat ladder
type PlayOn<G extends AnyGame, Who extends BuiltInPlayer> =
  [G["status"], G["problem"]] extends [InPlay, None]
    ? HasMines<G> extends false ? Stop<G, NothingToOpen<Who>>
    : Who extends "Solve" ? Solved<G, Clear<G["field"], StartRun<SightOf<G>, Budgets["solveWork"]>>>
    : Who extends "Autoplay" ? Autoplayed<G, PlayOut<G["field"], StartRun<SightOf<G>, Budgets["autoplayWork"]>>>
    : Autoplayed<G, PlayBest<G["field"], StartRun<SightOf<G>, Budgets["championWork"]>>>
  : G;

type Solved<G extends AnyGame, End> = End extends Run
  ? WithSolverCells<G, End, End["stopped"] extends "gave up" ? GaveUp : "">
  : never;

type Autoplayed<G extends AnyGame, End> = End extends Run
  ? End["stopped"] extends "gave up"
    ? Stop<AsAnyGame<WithSolverCells<G, End, "">>, AutoplayGaveUp>
    : WithSolverCells<G, End, "">
  : never;

/** `G` with the cells open that the solver opened. */
type WithSolverCells<
  G extends AnyGame,
  End extends Run,
  Note extends string,
  Open extends CellName = End["known"]["safe"],
> = [Open] extends [G["open"]]
  ? Amend<G, WithNote<G["progress"], Note>>
  : AfterMove<
      G,
      [End["lastGuess"]] extends [never] ? G["lastMove"] : End["lastGuess"],
      WithNote<
        WithOpenCells<G["field"], WithFlags<G["progress"], Exclude<G["flags"], Open>>, End["lastGuess"], Open>,
        Note
      >
    >;

/**
 * The least number of reveals that clears the board, or `undefined` until the mines are placed.
 *
 * @example
 * ```ts
 * import type { NewGame, ThreeBV } from "typesweeper";
 *
 * type Reveals = ThreeBV<NewGame<{ layout: [".*..."] }>>;
 * //=> 2
 * ```
 */
export type ThreeBV<G extends Game> = HasMines<Checked<G>> extends true ? Count3BV<Checked<G>["field"]> : undefined;
