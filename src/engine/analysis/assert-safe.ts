/**
 * The compiler as the judge of a puzzle. As in `assert.ts`, the constraint that fails is the sentence that says why.
 */
import type { CellName } from "../board/grid.js";
import type { Refusal } from "../core/input.js";
import type { Checked, Game } from "../game/checked.js";
import type { AnyGame } from "../game/state.js";
import type { Judged } from "../solver/judge.js";
import type { TooLargeToCount } from "../solver/reasons.js";
import type { HiddenCell, Judge } from "./verdict.js";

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
type SafetySentence<G extends AnyGame, Cell> = unknown extends Cell ? never : SafetyOf<G, HiddenCell<G, Cell>>;

type SafetyOf<G extends AnyGame, Read> = Read extends CellName
  ? Objection<Judge<G, Read>>
  : (Read & Refusal)["problem"];

/** Not the verdict's own reason, which would name a safe cell and so give the puzzle away. */
// biome-ignore format: a flat ladder
type Objection<Found extends Judged> =
  Found["kind"] extends "safe" ? unknown
  : Found["kind"] extends "blunder" ? `${Found["cell"]} is a mine: its risk is 100%`
  : Found["kind"] extends "unknown" ? `${Found["cell"]} is not known to be safe: ${TooLargeToCount}`
  : `${Found["cell"]} is not provably safe: its risk is ${Found["risk"]}%`;
