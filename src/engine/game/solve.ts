/** The solver, on a game. */
import type { CountCells } from "../board/cells.js";
import type { CellName } from "../board/grid.js";
import type { Limits } from "../core/limits.js";
import type { TallyOf } from "../core/tally.js";
import type { Outcome } from "../rules/outcome.js";
import type { Clear, PlayOut, Progress, Start } from "../solver/clear.js";
import type { Advice, FindHint, Sight } from "../solver/hint.js";
import type { FirstReveal, GaveUp, Over } from "../solver/reasons.js";
import type { Count3BV } from "../solver/three-bv.js";
import type { Move } from "./notation.js";
import type { HasMines } from "./queries.js";
import type { AsGame, Checked, Feedback, Game, GameOf, NoFeedback, Stop, WithFeedback } from "./state.js";
import type { Turn } from "./turn.js";

/** What the player of `G` sees. */
export type SightOf<G extends Game> = G extends Game
  ? Sight<G["field"], G["open"], G["flags"], G["settings"]["mines"]>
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

export type HintFor<G extends Game> = G["status"] extends "ready" | "playing"
  ? HasMines<G> extends true
    ? FindHint<SightOf<G>>
    : Advice<"a1", FirstReveal>
  : Advice<undefined, Over<G["status"]>>;

/**
 * The game played as far as logic goes, which counts as one move. A flag on a safe cell comes off. If the mines are not
 * placed yet, it first reveals a1. It takes on up to 2,000 hidden cells, and gives a `Problem` for more.
 *
 * @example
 * ```ts
 * import type { NewGame, Play, Solve, Status } from "typesweeper";
 *
 * type Ending = Status<Solve<Play<NewGame<{ level: "beginner"; noGuess: true }>, "e5">>>;
 * //=> "won"
 * ```
 */
export type Solve<G extends Game> = AsGame<PlayOn<AsGame<Started<Checked<G>>>, "Solve">>;

/**
 * The game played to its end, which counts as one move: by logic as `Solve` does, and where logic is stuck, by `Guess`.
 * If that would outgrow a hover, it stops there, and `Problem` says that it gave up.
 *
 * @example
 * ```ts
 * import type { Autoplay, NewGame, Play, Status } from "typesweeper";
 *
 * type Ending = Status<Autoplay<Play<NewGame<{ level: "intermediate"; seed: 1 }>, "d4">>>;
 * //=> "won"
 * ```
 */
export type Autoplay<G extends Game> = AsGame<PlayOn<AsGame<Started<Checked<G>>>, "Autoplay">>;

type Started<G extends Game, Flags extends string = Exclude<G["flags"], "a1">> = [
  G["status"],
  G["feedback"]["problem"],
  HasMines<G>,
] extends ["ready", undefined, false]
  ? Turn<
      GameOf<G["settings"], G["field"], never, Flags, "ready", G["moves"], "a1", NoFeedback>,
      Move<"reveal", "a1">,
      "a1"
    >
  : G;

export type Player = "Solve" | "Autoplay";

export type TooManyHidden<Who extends Player> = `${Who} takes on at most ${Limits["hiddenCells"]} hidden cells`;
export type AutoplayGaveUp = "Autoplay gave up here: to go on would take more work than one hover allows";

type PlayOn<G extends Game, Who extends Player> = [G["status"], G["feedback"]["problem"]] extends [
  "ready" | "playing",
  undefined,
]
  ? HiddenCount<G> extends `${TallyOf<Limits["hiddenCells"]>}*${string}`
    ? Stop<G, TooManyHidden<Who>>
    : Who extends "Solve"
      ? Solved<G, Clear<SightOf<G>, Start<SightOf<G>, Limits["solveWork"]>>>
      : Autoplayed<G, PlayOut<SightOf<G>, Start<SightOf<G>, Limits["autoplayWork"]>>>
  : G;

type HiddenCount<G extends Game> = CountCells<G["field"]["grid"], Exclude<G["field"]["grid"]["cells"], G["open"]>>;

type Solved<G extends Game, End> = End extends Progress
  ? Played<G, End, Feedback<undefined, End["stopped"] extends "gave up" ? GaveUp : undefined, false>>
  : never;

type Autoplayed<G extends Game, End> = End extends Progress
  ? Played<G, End, Feedback<End["stopped"] extends "gave up" ? AutoplayGaveUp : undefined, undefined, false>>
  : never;

/** `G` with the cells open that the solver opened. */
type Played<
  G extends Game,
  End extends Progress,
  Said extends Feedback,
  Open extends CellName = End["known"]["open"],
> = [Open] extends [G["open"]]
  ? WithFeedback<G, Said>
  : GameOf<
      G["settings"],
      G["field"],
      Open,
      Exclude<G["flags"], Open>,
      Outcome<G["field"], End["lastGuess"], Open>,
      `${G["moves"]}*`,
      [End["lastGuess"]] extends [never] ? G["last"] : End["lastGuess"],
      Said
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
export type ThreeBV<G extends Game> = HasMines<Checked<G>> extends true ? Count3BV<G["field"]> : undefined;
