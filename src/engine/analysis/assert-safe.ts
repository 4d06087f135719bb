/**
 * The compiler as the judge of a puzzle. As in `assert.ts`, the constraint that fails is the sentence that says why.
 */
import type { CellName } from "../board/grid.js";
import type { Refusal } from "../core/input.js";
import type { Checked, Game } from "../game/checked.js";
import type { CellProblem, ReadGivenCell } from "../game/single.js";
import type { AnyGame } from "../game/state.js";
import type { InPlay } from "../rules/outcome.js";
import type { HasFewClues } from "../solver/hint.js";
import type { Knowledge } from "../solver/logic/clues.js";
import type { DeduceAll } from "../solver/logic/deduce.js";
import type { Over, TooLargeToCount } from "../solver/reasons.js";
import type { UnsolvedOf } from "../solver/search/border.js";
import type { Search } from "../solver/search/search.js";
import type { OddsFor } from "./odds.js";
import type { AwaitsMines, HintFor, SightOf } from "./solve.js";

/**
 * Compiles only if logic proves the hidden `Cell` safe; otherwise the error on that line gives its risk. The cell is
 * `"e5"` or a zero-based `[x, y]`, and comes back as the result.
 *
 * @example
 * ```ts
 * import type { AssertSafe, NewGame } from "typesweeper";
 *
 * type Answer = AssertSafe<NewGame<{ position: ["###", "121"]; mines: 2 }>, "b1">;
 * //=> "b1"
 * ```
 */
export type AssertSafe<G extends Game, Cell extends DemandSafe<G, Cell>> = Cell;

/** `infer` keeps the compiler from looking inside before `Cell` is known, where it would find a circle. */
type DemandSafe<G, Cell> = SafetySentence<Checked<G>, Cell> extends infer Constraint ? Constraint : never;

/** `unknown`, which anything fits, if the cell passes. `any` fits every constraint but `never`, so it gets that. */
type SafetySentence<G extends AnyGame, Cell> = unknown extends Cell
  ? never
  : G["problem"] extends string
    ? G["problem"]
    : G["status"] extends InPlay
      ? CellProblem<Cell> extends infer Message extends string
        ? Message
        : ForCell<G, ReadGivenCell<G["field"]["grid"], "", Cell>>
      : Over<G["status"]>;

type ForCell<G extends AnyGame, Read> = Read extends CellName
  ? Read extends G["open"]
    ? `${Read} is open already: name a hidden cell`
    : Read extends ProvedSafe<G>
      ? unknown
      : ByOdds<Read, OddsFor<G>>
  : Read extends Refusal
    ? `name a hidden cell, from a1 to ${G["field"]["grid"]["lastColumn"]}${G["field"]["grid"]["lastRow"]}`
    : never;

/** The safe cells that are found without counting, which reaches larger borders. The odds settle the rest. */
type ProvedSafe<G extends AnyGame> =
  AwaitsMines<G> extends true
    ? G["field"]["grid"]["cells"]
    : HasFewClues<SightOf<G>> extends false
      ? Exclude<HintFor<G>["cell"], undefined>
      : DeduceAll<G["field"], G["open"]> extends infer Known extends Knowledge
        ? Known["safe"] | Search<UnsolvedOf<G["field"], Known, G["settings"]["mines"]>>["safe"]
        : never;

type ByOdds<Cell extends CellName, Percents> = Percents extends { [Key in Cell]: infer Risk extends number }
  ? Risk extends 0
    ? unknown
    : Risk extends 100
      ? `${Cell} is a mine: its risk is 100%`
      : `${Cell} is not provably safe: its risk is ${Risk}%`
  : `${Cell} is not known to be safe: ${TooLargeToCount}`;
