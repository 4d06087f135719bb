/**
 * Runs a bot. The game stays here, and the bot gets a view of it.
 *
 *     do {
 *       if (bot.solve) game = solve(game)
 *       const { flag, reveal } = bot(view(game))
 *       game = open(withFlags(game, flag), reveal)
 *     } while (isInPlay(game) && somethingChanged)
 */
import type { FirstInOrder } from "../../board/cells.js";
import type { NotAmong } from "../../board/complement.js";
import type { CellName } from "../../board/grid.js";
import type { ChoiceProblem, FirstProblem, LiteralProblem, None } from "../../core/input.js";
import type { Limits } from "../../core/limits.js";
import type { Previous } from "../../core/steps.generated.js";
import type { Decimal, Exceeds, Tally } from "../../core/tally.js";
import type { ByPlayer, WithOrigin } from "../../game/origin.js";
import type { AfterMove, Amend, AnyGame, AsAnyGame, Stop } from "../../game/state.js";
import type { NoLayout, Turn } from "../../game/turn.js";
import type { OpenFrom, WithFlags, WithNote } from "../../rules/moves.js";
import type { InPlay } from "../../rules/outcome.js";
import type { AwaitsMines, SolveGame } from "../solve.js";
import type { AnswerOf, Bot } from "./bot.js";
import type { CellsOfGrid, IsAmong } from "./given.js";

/** `G` as the bot leaves it. The whole run counts as one move. */
// biome-ignore format: a flat ladder
export type RunBot<G extends AnyGame, Player extends Bot> =
  BotProblem<Player> extends infer Message extends string ? (G["problem"] extends string ? G : Stop<G, Message>)
  : IsOn<G> extends false ? G
  : TurnsToEnd<Player, Kickoff<G>> extends infer End extends Match ? AsOneMove<G, End["game"], Player>
  : never;

type BotProblem<Player> = FirstProblem<
  LiteralProblem<"the bot", Player>,
  Player extends { solve: infer Solves }
    ? ChoiceProblem<"solve of the bot", Solves, boolean | undefined, "true or false">
    : None
>;

type AsOneMove<Before extends AnyGame, After extends AnyGame, Player> = WithOrigin<
  After,
  ByPlayer<Before, Player>,
  [After["open"], After["flags"]] extends [Before["open"], Before["flags"]]
    ? Before["moveCount"]
    : `${Before["moveCount"]}*`
>;

type IsOn<G extends AnyGame> = [G["status"], G["problem"]] extends [InPlay, None] ? true : false;

/** A run between two turns. */
export interface Match<G extends AnyGame = AnyGame, Turns extends Tally = Tally, Going extends boolean = boolean> {
  game: G;
  /** How many turns the bot has had. */
  turns: Turns;
  goesOn: Going;
}

export type Kickoff<G extends AnyGame> = Match<G, "", true>;

type GoingOn<G, Turns extends Tally> = G extends AnyGame ? Match<G, Turns, IsOn<G>> : never;
type Halted<G, Turns extends Tally> = G extends AnyGame ? Match<G, Turns, false> : never;

/** A run can have more turns than the 999 steps of one loop, so this loop calls one that takes 100. */
type TurnsToEnd<Player extends Bot, Now extends Match> = Now["goesOn"] extends false
  ? Now
  : Exceeds<`${Now["turns"]}*`, Limits["botTurns"]> extends true
    ? Halted<Stop<Now["game"], TooManyTurns>, Now["turns"]>
    : TurnBurst<Player, Now, "100"> extends infer Then extends Match
      ? TurnsToEnd<Player, Then>
      : never;

type TurnBurst<Player extends Bot, Now extends Match, TurnsLeft extends string> = TurnsLeft extends "0"
  ? Now
  : Now["goesOn"] extends false
    ? Now
    : BotTurn<Player, Now> extends infer Then extends Match
      ? TurnBurst<Player, Then, Previous[TurnsLeft]>
      : never;

export type TooManyTurns = `Autoplay gave up here: a bot has at most ${Limits["botTurns"]} turns`;
export type BotIsStuck<Numeral extends string> = `the bot is stuck: its turn ${Numeral} changed nothing`;

/** The game that the bot is shown in its next turn. */
export type ShownTo<Player extends Bot, G extends AnyGame> = AsAnyGame<
  Player extends { solve: true } ? SolveGame<G> : G
>;

/** The names in one of the bot's answers, or a complaint. */
export type Answered<
  Player extends Bot,
  G extends AnyGame,
  Key extends "flag" | "reveal",
  Given = AnswerOf<Player, G, Key>,
> =
  IsAmong<Given, G["field"]["grid"]["cells"]> extends true
    ? Given & CellName
    : CellsOfGrid<G["field"]["grid"], Given> & CellName;

export type BotTurn<Player extends Bot, Now extends Match, G extends AnyGame = ShownTo<Player, Now["game"]>> =
  IsOn<G> extends false
    ? Halted<G, Now["turns"]>
    : Obey<G, Answered<Player, G, "flag">, Answered<Player, G, "reveal">, `${Now["turns"]}*`>;

// biome-ignore format: a flat ladder
type Obey<G extends AnyGame, ToFlag extends CellName, ToReveal extends CellName, Turns extends Tally> =
  ToFlag | ToReveal extends G["field"]["grid"]["cells"]
    ? FlagAndReveal<G, G["flags"] | NotAmong<ToFlag, G["open"]>, NotAmong<ToReveal, G["open"]>, Turns>
  : ToFlag | "" extends G["field"]["grid"]["cells"] | ""
    ? Halted<Stop<G, BadTurn<Turns, "reveal", `gave a ${ToReveal}`>>, Turns>
  : Halted<Stop<G, BadTurn<Turns, "flag", `gave a ${ToFlag}`>>, Turns>;

type BadTurn<
  Turns extends Tally,
  Key extends string,
  Why extends string,
> = `turn ${Decimal<Turns>} of the bot (${Key}) ${Why}`;

/** `Flags` are all the flags that there now are, and `Start` the hidden cells to reveal. */
// biome-ignore format: a flat ladder
type FlagAndReveal<G extends AnyGame, Flags extends CellName, Start extends CellName, Turns extends Tally> =
  [Start, Flags] extends [never, G["flags"]] ? Halted<Amend<G, WithNote<G["progress"], BotIsStuck<Decimal<Turns>>>>, Turns>
  : [Start] extends [never] ? GoingOn<Reflagged<G, Flags, never>, Turns>
  : G["settings"]["placement"] extends "unknown" ? Halted<Stop<Reflagged<G, Flags, never>, BadTurn<Turns, `reveal ${FirstOn<G, Start>}`, NoLayout>>, Turns>
  : AwaitsMines<G> extends true ? GoingOn<Turn<Reflagged<G, Flags, FirstOn<G, Start>>, FirstOn<G, Start>, FirstOn<G, Start>>, Turns>
  : GoingOn<RevealAll<Reflagged<G, Flags, Start>, Start>, Turns>;

/** `G` with `Flags`, but for those on `Start`. */
type Reflagged<G extends AnyGame, Flags extends CellName, Start extends CellName> = AsAnyGame<
  Amend<G, WithFlags<G["progress"], NotAmong<Flags, Start>>>
>;

/** The last move of a lost game is on a mine. */
type RevealAll<G extends AnyGame, Start extends CellName> = AfterMove<
  G,
  FirstOn<G, [Start] extends [G["field"]["safe"]] ? Start : Start & G["field"]["mines"]>,
  OpenFrom<G["field"], G["progress"], Start>
>;

type FirstOn<G extends AnyGame, Among extends CellName> = FirstInOrder<G["field"]["grid"], Among>;
