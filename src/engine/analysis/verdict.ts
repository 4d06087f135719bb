/** Verdicts on a game: what it is to reveal a cell, in a word and in a sentence. */
import type { FirstInOrder } from "../board/cells.js";
import type { AnyGrid, CellName } from "../board/grid.js";
import type { IsUnion, Refusal } from "../core/input.js";
import type { Smallest } from "../core/tallies.js";
import type { Checked, Game } from "../game/checked.js";
import type { CellProblem, ReadGivenCell } from "../game/single.js";
import type { AnyGame } from "../game/state.js";
import type { InPlay } from "../rules/outcome.js";
import type { BestChoice, ChooseBest } from "../solver/best/best-move.js";
import type { AgainstPerfect } from "../solver/endgame/outlook.js";
import type { Judged, JudgeWorst } from "../solver/judge.js";
import type { Percent } from "../solver/odds/chance.js";
import type { Counted, CountRisks, MostWork } from "../solver/odds/odds.js";
import type {
  AreProvablySafe,
  FirstReveal,
  IsBetterGuess,
  IsOpenAlready,
  IsProvablyMine,
  IsProvablySafe,
  NameHiddenCell,
  NoneIsSafe,
  NoneIsSafer,
  OnlyGuess,
  Over,
  RiskIsUnknown,
  RunsRisk,
  Tense,
  WhileSafe,
} from "../solver/reasons.js";
import type { PuzzleIn, Unsolved } from "../solver/search/border.js";
import type { AwaitsMines, HintFor, SightOf } from "./solve.js";

/**
 * What it would be to reveal the hidden `Cell`, by what the player sees. `kind` is `"safe"`; `"forced"` for a guess
 * where no cell is safe; `"needless"` for a guess while one is; `"blunder"` for a proved mine; or `"unknown"`, with no
 * `risk`, past the solver's limits or where the cell cannot be revealed. The reason names a better cell if there is one.
 *
 * @example
 * ```ts
 * import type { NewGame, Verdict } from "typesweeper";
 *
 * type Risky = Verdict<NewGame<{ position: ["###", "###", "121"]; mines: 3 }>, "a1">;
 * //=> { kind: "needless", risk: 33, reason: "a1 has a risk of 33%, while b2 is provably safe" }
 * ```
 */
export type Verdict<G extends Game, Cell extends string | readonly [x: number, y: number]> = VerdictOnGiven<
  Checked<G>,
  HiddenCell<Checked<G>, Cell>
>;

/** An object type and not an interface, so that a hover spells it out. */
type Judgment<Kind, Risk, Reason> = { kind: Kind; risk: Risk; reason: Reason } & {};

type VerdictOnGiven<G extends AnyGame, Read> = Read extends CellName
  ? Judgment<Judge<G, Read>["kind"], Judge<G, Read>["risk"], WhyJudged<G, Read, Judge<G, Read>, "present">>
  : Judgment<"unknown", undefined, (Read & Refusal)["problem"]>;

/** The name of a cell that was given as a name or a pair; or a `Refusal`, if `G` cannot reveal it. */
// biome-ignore format: a flat ladder
export type HiddenCell<G extends AnyGame, Cell> =
  G["problem"] extends string ? Refusal<G["problem"]>
  : G["status"] extends InPlay
    ? CellProblem<Cell> extends infer Message extends string ? Refusal<Message>
    : IfHidden<G["field"]["grid"], G["open"], ReadGivenCell<G["field"]["grid"], "", Cell>>
  : Refusal<Over<G["status"]>>;

// biome-ignore format: a flat ladder
type IfHidden<Grid extends AnyGrid, Open extends CellName, Read> =
  Read extends Open ? Refusal<IsOpenAlready<Read>>
  : Read extends CellName ? Read
  : Refusal<NameHiddenCell<`${Grid["lastColumn"]}${Grid["lastRow"]}`>>;

/**
 * The verdict on revealing one or more hidden cells together, as a chord does. It is that of the worst of them, which
 * is its `cell`. `G` is the game as it stood before the move.
 */
export type JudgeCells<G extends AnyGame, Asked extends CellName, When extends Tense = "present"> =
  Judge<G, Asked> extends infer Worst extends Judged
    ? { kind: Worst["kind"]; risk: Worst["risk"]; reason: WhyJudged<G, Asked, Worst, When>; cell: Worst["cell"] }
    : never;

export type Judge<G extends AnyGame, Cells extends CellName> =
  AwaitsMines<G> extends true
    ? Judged<FirstInOrder<G["field"]["grid"], Cells>, "safe", 0>
    : JudgeWorst<SightOf<G>, Cells>;

// biome-ignore format: a flat ladder
type WhyJudged<G extends AnyGame, Cells extends CellName, Worst extends Judged, When extends Tense> =
  AwaitsMines<G> extends true ? FirstReveal
  : Worst["kind"] extends "safe" ? (true extends IsUnion<Cells> ? AreProvablySafe<When> : IsProvablySafe<Cells, When>)
  : `${DangerOf<Worst, When>}${Alternative<G, Worst, When>}`;

// biome-ignore format: a flat ladder
type DangerOf<Worst extends Judged, When extends Tense> =
  Worst["kind"] extends "blunder" ? IsProvablyMine<Worst["cell"], When>
  : Worst["kind"] extends "unknown" ? RiskIsUnknown<Worst["cell"], When>
  : RunsRisk<Worst["cell"], Worst["risk"] & number, When>;

/** The end of the reason: what else there was to do. */
// biome-ignore format: a flat ladder
type Alternative<G extends AnyGame, Worst extends Judged, When extends Tense> =
  HintFor<G>["reason"] extends OnlyGuess ? AmongGuesses<PuzzleIn<SightOf<G>>, Worst, When>
  : HintFor<G>["cell"] extends undefined ? ""
  : WhileSafe<HintFor<G>["cell"] & CellName, When>;

/** An endgame tells exactly whether another guess is better. Before that, none is called better than the safest. */
// biome-ignore format: a flat ladder
type AmongGuesses<Puzzle extends Unsolved, Worst extends Judged, When extends Tense> =
  CountRisks<Puzzle, MostWork> extends Counted<infer Each>
    ? AgainstPerfect<Puzzle, Worst["cell"]> extends "worse" ? NamingBest<ChooseBest<Puzzle>, Worst, When>
    : Worst["risk"] extends Percent<Smallest<Each["chance"]>> ? NoneIsSafer<When>
    : AgainstPerfect<Puzzle, Worst["cell"]> extends "as good" ? NoneIsSafe<When>
    : NamingBest<ChooseBest<Puzzle>, Worst, When>
  : NoneIsSafe<When>;

// biome-ignore format: a flat ladder
type NamingBest<Found, Worst extends Judged, When extends Tense> =
  Found extends BestChoice<infer Chosen>
    ? Worst["cell"] extends Chosen["cell"] ? NoneIsSafe<When> : IsBetterGuess<Chosen["cell"], Percent<Chosen["chance"]>, When>
  : NoneIsSafe<When>;
