/** Verdicts on moves that were made. A move is judged by the cells that it asked to open, and not by its flood. */
import type { CellName } from "../board/grid.js";
import type { AtLeast, TallyOf } from "../core/tally.js";
import type { Amend, AnyGame, AsAnyGame } from "../game/state.js";
import type { Turn } from "../game/turn.js";
import type { ReadMove } from "../moves/notation.js";
import type { ChordCells, Defeat, Progress } from "../rules/moves.js";
import type { FirstRound, GoesOn, NextRound, SweepFor, Sweeping, SweepOn } from "../rules/sweep.js";
import type { Judged } from "../solver/judge.js";
import type { Judge, JudgeCells } from "./verdict.js";

/**
 * The verdict on making the move `Text` in `G`, as `{ kind, risk, reason, cell }`. For a move that opens nothing, or a
 * bad one, it is `undefined`.
 */
export type MoveVerdict<G extends AnyGame, Text extends string> = VerdictOnTurn<
  G,
  AsAnyGame<Turn<G, ReadMove<G["field"]["grid"], Text>, Text>>
>;

// biome-ignore format: a flat ladder
type VerdictOnTurn<Before extends AnyGame, After extends AnyGame> =
  After["open"] extends Before["open"] ? undefined
  : After["lastMove"] extends `*${string}`
    ? VerdictOnRisk<RiskiestRound<Before, SweepFor<Before["field"], Before["progress"]>, FirstRound<Before["field"], Before["progress"]>>>
  : After["lastMove"] extends `+${infer Cell}` ? JudgeCells<Before, ChordCells<Before["field"], Before["progress"], Cell>, "past">
  : JudgeCells<Before, After["lastMove"], "past">;

/** Some cells that were revealed together, and the game as it stood then. */
interface Risked<G extends AnyGame = AnyGame, Asked extends CellName = CellName> {
  game: G;
  asked: Asked;
}

type VerdictOnRisk<Taken> = Taken extends Risked ? JudgeCells<Taken["game"], Taken["asked"], "past"> : never;

/**
 * Each round of a sweep is judged by what the earlier ones brought to light.
 *
 *     for (const round of rounds) if (!worst || isWorse(judge(round), judge(worst))) worst = round
 */
// biome-ignore format: a flat ladder
type RiskiestRound<G extends AnyGame, On extends SweepOn, Sweep extends Sweeping, Worst = "none"> =
  Sweep["start"] extends never ? Worst
  : GoesOn<On, Sweep> extends false ? Riskier<RoundOf<G, Sweep>, Worst>
  : RiskiestRound<G, On, NextRound<On, Sweep["open"], Sweep["flags"], Sweep["start"]>, Riskier<RoundOf<G, Sweep>, Worst>>;

type RoundOf<G extends AnyGame, Sweep extends Sweeping> =
  Amend<G, Progress<Sweep["open"], Sweep["flags"], "playing", "">> extends infer Then extends AnyGame
    ? Risked<Then, Sweep["start"]>
    : never;

/** Of two that are as bad, the earlier. */
// biome-ignore format: a flat ladder
type Riskier<Later extends Risked, Earlier> =
  Earlier extends Risked
    ? AtLeast<Badness<Judge<Earlier["game"], Earlier["asked"]>>, Badness<Judge<Later["game"], Later["asked"]>>> extends true ? Earlier : Later
  : Later;

/** A risk that nobody could work out is worse than none, and less bad than a certain mine. */
type Badness<Found extends Judged> = TallyOf<Found["kind"] extends "unknown" ? 99 : Found["risk"] & number>;

/** The verdict on the reveal that lost `G`. A position that was lost already is judged by its opened mines. */
export type FatalVerdict<G extends AnyGame> = G["progress"] extends Defeat
  ? VerdictOnFatal<G, G["progress"]["before"], G["progress"]["asked"]>
  : VerdictOnFatal<
      G,
      Progress<G["open"] & G["field"]["safe"], G["flags"], "playing", "">,
      G["open"] & G["field"]["mines"]
    >;

/** With the mines on the field, the game counts as `"playing"` even if no cell was open. */
type VerdictOnFatal<G extends AnyGame, Before extends Progress, Asked extends CellName> = JudgeCells<
  AsAnyGame<Amend<G, Progress<Before["open"], Before["flags"], "playing", "">>>,
  Asked,
  "past"
>;
