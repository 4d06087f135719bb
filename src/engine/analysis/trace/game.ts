/** All that led to a game, step by step. It follows the game's origin back to the start, and plays each part again. */
import type { ListCells } from "../../board/cells.js";
import type { CellName } from "../../board/grid.js";
import type { EvaluateNow } from "../../core/idioms.js";
import type { Limits } from "../../core/limits.js";
import type { Decimal } from "../../core/tally.js";
import type { ByMoves, ByPlayer } from "../../game/origin.js";
import type { AnyGame, Stop } from "../../game/state.js";
import type { Bot } from "../bots/bot.js";
import type { Complaint } from "../bots/given.js";
import type { Answered, BotTurn, Kickoff, Match, ShownTo } from "../bots/referee.js";
import type { AwaitsMines } from "../solve.js";
import type { AnyStep, Changes, Halt, TooLongToTrace, TraceMoves } from "./moves.js";
import type { WavesFrom } from "./waves.js";

/** A problem that no step has, such as a bad setup, gets a last step of its own. */
export type TraceGame<G extends AnyGame> = G["problem"] extends string
  ? StepsTo<G> extends [...unknown[], { after: { problem: string } }]
    ? StepsTo<G>
    : [...StepsTo<G>, Halt<G>]
  : StepsTo<G>;

// biome-ignore format: one case to a line
type StepsTo<G extends AnyGame, Later extends AnyStep[] = [], Origin = G["history"]["origin"]> =
  Origin extends ByMoves ? StepsTo<Origin["before"], [...TraceMoves<Origin["before"], Origin["moves"]>, ...Later]>
  : Origin extends ByPlayer<infer Before, infer Name extends string> ? StepsTo<Before, [BuiltInStep<Name, Before, G>, ...Later]>
  : Origin extends ByPlayer<infer Before, infer Player extends Bot>
    ? TraceTurns<Player, Kickoff<Before>> extends infer Turns extends AnyStep[] ? StepsTo<Before, [...Turns, ...Later]> : never
  : Later;

/** A built-in player's whole run is one step. */
type BuiltInStep<Name extends string, Before extends AnyGame, After extends AnyGame> = Name extends EvaluateNow
  ? { move: Name; did: Changes<Before, After>; waves: OneWave<Before, After>; after: After }
  : never;

type OneWave<Before extends AnyGame, After extends AnyGame> = After["open"] extends Before["open"]
  ? []
  : [ListCells<After["field"]["grid"], Exclude<After["open"], Before["open"]>>];

export interface TurnStep extends AnyStep {
  flag: string;
  reveal: string;
  saw: AnyGame;
}

/** The compiler remembers each turn from the run itself, so a bot is not asked again. */
// biome-ignore format: a flat ladder
type TraceTurns<Player extends Bot, Now extends Match, Done extends AnyStep[] = []> =
  Now["goesOn"] extends false ? Done
  : Done["length"] extends Limits["tracedMoves"] ? [...Done, Halt<Stop<Now["game"], TooLongToTrace>>]
  : BotTurn<Player, Now> extends infer Then extends Match ? TraceTurns<Player, Then, [...Done, TracedTurn<Player, Now, Then>]>
  : never;

/** With `solve: true`, the solver may end the game before the bot has its turn. */
type TracedTurn<Player extends Bot, Now extends Match, Then extends Match> = Then["turns"] extends Now["turns"]
  ? BuiltInStep<"Solve", Now["game"], Then["game"]>
  : TurnOn<Player, ShownTo<Player, Now["game"]>, Then["game"], Decimal<Then["turns"]>>;

type TurnOn<
  Player extends Bot,
  Saw extends AnyGame,
  After extends AnyGame,
  Numeral extends string,
> = Numeral extends EvaluateNow
  ? {
      move: `turn ${Numeral}`;
      flag: AnswerText<Saw, Answered<Player, Saw, "flag">>;
      reveal: AnswerText<Saw, Answered<Player, Saw, "reveal">>;
      did: Changes<Saw, After>;
      saw: Saw;
      waves: After["open"] extends Saw["open"]
        ? []
        : WavesFrom<
            Saw,
            After,
            AwaitsMines<Saw> extends true ? After["lastMove"] : Exclude<Answered<Player, Saw, "reveal">, Saw["open"]>
          >;
      after: After;
    }
  : never;

// biome-ignore format: one case to a line
type AnswerText<G extends AnyGame, Names extends CellName> =
  [Names] extends [never] ? ""
  : [Names] extends [Complaint] ? Names
  : ListCells<G["field"]["grid"], Names>;
