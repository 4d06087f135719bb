/** The strongest play that we know, on a game, and the advice that a person is shown. */
import type { Decimal, ToNumber } from "../core/tally.js";
import type { Checked, Game } from "../game/checked.js";
import type { AnyGame } from "../game/state.js";
import type { BestChoice, ChooseBest } from "../solver/best/best-move.js";
import type { Outlook } from "../solver/endgame/outlook.js";
import type { Advice } from "../solver/hint.js";
import type { Percent } from "../solver/odds/chance.js";
import type {
  CannotBeAvoided,
  HasRisk,
  HasTwin,
  OnlyGuess,
  TooLargeToCount,
  WhyGuess,
  WinsOf,
} from "../solver/reasons.js";
import type { PuzzleIn } from "../solver/search/border.js";
import type { HintFor, SightOf } from "./solve.js";

/**
 * A safe cell if there is one, or else the guess that is most likely to win the game. Where few placements of the mines
 * fit, it is exact: to reveal `cell` and play perfectly `wins` so many `of` them, and no cell wins more. Otherwise those
 * two are `undefined`. It is the strongest play that we know, so its answers may change from release to release.
 *
 * @example
 * ```ts
 * import type { BestMove, NewGame } from "typesweeper";
 *
 * type Next = BestMove<NewGame<{ position: ["002##", "014##", "02###", "02###"]; mines: 6 }>>;
 * //=> { cell: "d4", risk: 20, reason: "d4 has a risk of 20%, and wins 4 of 5", wins: 4, of: 5 }
 * ```
 */
export type BestMove<G extends Game> = BestMoveFor<Checked<G>>;

/** An object type and not an interface, so that a hover spells it out. */
type Recommended<Cell, RiskPercent, Reason, Wins = undefined, Of = undefined> = {
  cell: Cell;
  risk: RiskPercent;
  reason: Reason;
  wins: Wins;
  of: Of;
} & {};

export type BestMoveFor<G extends AnyGame, Found extends Advice = HintFor<G>> = Found["reason"] extends OnlyGuess
  ? BestGuess<G>
  : Recommended<Found["cell"], Found["cell"] extends undefined ? undefined : 0, Found["reason"]>;

export type BestGuess<G extends AnyGame> =
  ChooseBest<PuzzleIn<SightOf<G>>> extends infer Found extends BestChoice
    ? Recommend<Found, Found["choice"]["cell"], Percent<Found["choice"]["chance"]>, Percent<Found["choice"]["least"]>>
    : Recommended<undefined, undefined, TooLargeToCount>;

// biome-ignore format: a flat ladder
type Recommend<
  Found extends BestChoice,
  Cell extends string,
  RiskPercent extends number,
  Least extends number,
  IsUnavoidable = [RiskPercent, Least, Found["hasTwin"]] extends [50, 50, boolean] | [50, number, true] ? true : false,
> =
  Found["outlook"] extends Outlook<string, infer Wins, infer Of>
    ? Recommended<
        Cell,
        RiskPercent,
        WinsOf<IsUnavoidable extends true ? CannotBeAvoided<Cell> : HasRisk<Cell, RiskPercent>, Decimal<Wins>, Decimal<Of>>,
        ToNumber<Decimal<Wins>>,
        ToNumber<Decimal<Of>>
      >
  : IsUnavoidable extends true ? Recommended<Cell, RiskPercent, CannotBeAvoided<Cell>>
  : Found["hasTwin"] extends true ? Recommended<Cell, RiskPercent, HasTwin<HasRisk<Cell, RiskPercent>>>
  : Recommended<Cell, RiskPercent, WhyGuess<Cell, RiskPercent, Least>>;
