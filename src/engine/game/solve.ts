/** The solver, on a game. */
import type { CountCells } from "../board/cells.js";
import type { TallyOf } from "../core/tally.js";
import type { Advice, Advise } from "../solver/advise.js";
import type { Clear } from "../solver/clear.js";
import type { FirstReveal, GaveUp, Over } from "../solver/reasons.js";
import type { Count3BV } from "../solver/three-bv.js";
import type { Move } from "./notation.js";
import type { HasMines } from "./queries.js";
import type { AsGame, Checked, Feedback, Game, GameOf, NoFeedback, Stop, WithFeedback } from "./state.js";
import type { Turn } from "./turn.js";

/**
 * A hidden cell that is provably safe, and why; or `cell: undefined`, and why not. It reads only the open numbers and
 * the mine total, and does not trust flags. Where a search would outgrow the compiler, the reason says that it gave up.
 *
 * @example
 * ```ts
 * import type { Hint, NewGame, Play } from "typesweeper";
 *
 * type Next = Hint<Play<NewGame<{ layout: [".*..*"] }>, "a1 c1">>;
 * //=> { cell: "d1", reason: "the 1 at c1 already touches the mine at b1" }
 * ```
 */
export type Hint<G extends Game> = HintFor<Checked<G>>;

export type HintFor<G extends Game> = G["status"] extends "ready" | "playing"
  ? HasMines<G> extends true
    ? Advise<G["field"], G["open"], G["settings"]["mines"]>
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
export type Solve<G extends Game> = AsGame<SolveStarted<AsGame<Started<Checked<G>>>>>;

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

export type TooManyHidden = "Solve takes on at most 2000 hidden cells";

type SolveStarted<G extends Game> = [G["status"], G["feedback"]["problem"]] extends ["ready" | "playing", undefined]
  ? CountCells<G["field"]["grid"], Exclude<G["field"]["grid"]["cells"], G["open"]>> extends `${TallyOf<2001>}${string}`
    ? Stop<G, TooManyHidden>
    : Clear<G["field"], G["open"], G["settings"]["mines"]> extends [infer Open extends string, infer HasGivenUp]
      ? Solved<G, Open, HasGivenUp extends true ? GaveUp : undefined>
      : never
  : G;

type Solved<
  G extends Game,
  Open extends string,
  Note extends string | undefined,
  Flags extends string = Exclude<G["flags"], Open>,
> = [Open] extends [G["open"]]
  ? WithFeedback<G, Feedback<undefined, Note, false>>
  : GameOf<
      G["settings"],
      G["field"],
      Open,
      Flags,
      G["field"]["safe"] extends Open ? "won" : "playing",
      `${G["moves"]}*`,
      G["last"],
      Feedback<undefined, Note, false>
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
