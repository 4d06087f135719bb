/** The guess that is most likely to win the game. Unlike `ChooseGuess`, it is free to get better. */
import type { FirstInOrder } from "../../board/cells.js";
import type { CellName } from "../../board/grid.js";
import type { EvaluateNow } from "../../core/idioms.js";
import type { None } from "../../core/input.js";
import type { Smallest } from "../../core/tallies.js";
import type { Exceeds, Tally } from "../../core/tally.js";
import type { Budgets } from "../budgets.js";
import type { EndgameSearch, Outlook, SearchEndgame } from "../endgame/outlook.js";
import type { ChanceOn, SafestCell } from "../odds/chance.js";
import type { Choice, ChooseGuess } from "../odds/guess.js";
import type { Counted, CountRisks, MostWork } from "../odds/odds.js";
import type { Unsolved } from "../search/border.js";
import type { Twins } from "./fifty-fifty.js";

export interface BestChoice<
  Chosen extends Choice = Choice,
  IsTwin extends boolean = boolean,
  Exact extends Outlook | None = Outlook | None,
> {
  choice: Chosen;
  hasTwin: IsTwin;
  outlook: Exact;
}

/**
 * The best guess, or `None` if the odds are too much work.
 *
 *     return twin ?? perfectPlay ?? lookAhead()
 */
// biome-ignore format: a flat ladder
export type ChooseBest<Puzzle extends Unsolved, Budget extends Tally = MostWork> =
  CountRisks<Puzzle, Budget> extends infer Known extends Counted
    ? ChooseBy<Puzzle, Known, SearchEndgame<Puzzle>, Budget>
  : None;

// biome-ignore format: a flat ladder
type ForesightFor<Budget extends Tally> =
  Exceeds<Budget, Budgets["ampleWork"]> extends true ? Budgets["thorough"]
  : Exceeds<Budget, Budgets["scarceWork"]> extends true ? Budgets["brief"]
  : Budgets["hasty"];

// biome-ignore format: a flat ladder
type ChooseBy<Puzzle extends Unsolved, Known extends Counted, End extends EndgameSearch, Budget extends Tally> =
  [Twins<Puzzle>] extends [never]
    ? End["outlook"] extends Outlook<infer Cell>
      ? ChoiceOf<Known, [Cell] extends [never] ? SafestCell<Puzzle["grid"], Known["risks"]> : Cell, End, false>
    : ChooseGuess<Puzzle, Budget, ForesightFor<Budget>> extends Choice<infer Cell, infer Chance, infer Least, infer Work>
      ? BestChoice<Choice<Cell, Chance, Least, `${Work}${End["work"]}`>, false, None>
    : never
  : ChoiceOf<Known, FirstInOrder<Puzzle["grid"], Twins<Puzzle>>, End, true>;

type ChoiceOf<
  Known extends Counted,
  Cell extends CellName,
  End extends EndgameSearch,
  IsTwin extends boolean,
> = Cell extends EvaluateNow
  ? BestChoice<
      Choice<
        Cell,
        ChanceOn<Known["risks"], Cell>,
        Smallest<Known["risks"]["chance"]>,
        `${Known["work"]}${End["work"]}`
      >,
      IsTwin,
      End["outlook"]
    >
  : never;
