/** Odds and guesses, on a game. */

import type { FirstInOrder } from "../board/cells.js";
import type { Checked, Game } from "../game/checked.js";
import type { AnyGame } from "../game/state.js";
import type { Advice } from "../solver/hint.js";
import type { SafeAmong } from "../solver/judge.js";
import type { Percent } from "../solver/odds/chance.js";
import type { Choice, ChooseGuess } from "../solver/odds/guess.js";
import type { FindOdds } from "../solver/odds/odds.js";
import type { FlagIsWrong, OnlyGuess, Over, TooLargeToCount, WhyGuess } from "../solver/reasons.js";
import type { PuzzleIn } from "../solver/search/border.js";
import type { BestGuess } from "./best-move.js";
import type { HintFor, SightOf } from "./solve.js";

/**
 * Each hidden cell, flagged or not, with its chance of a mine as a whole percent. Every placement of all the mines that
 * fits the open numbers counts once. A value is less than one point from the exact chance, and is 0 or 100 only when
 * that is certain. For a lost or invalid game, or a border too large to count, it is `{ problem }`.
 *
 * @example
 * ```ts
 * import type { NewGame, Odds, Play } from "typesweeper";
 *
 * type Chances = Odds<Play<NewGame<{ layout: ["*....*"] }>, "b1">>;
 * //=> { a1: 50, c1: 50, d1: 33, e1: 33, f1: 33 }
 * ```
 */
export type Odds<G extends Game> = OddsFor<Checked<G>>;

export type OddsFor<G extends AnyGame> = G["status"] extends "lost" | "invalid"
  ? { problem: Over<G["status"]> }
  : FindOdds<SightOf<G>>;

/**
 * The cell to open next, its `risk` as a whole percent, and why. That is the cell of `Hint` if there is one, and
 * otherwise the best guess, whose risk is within ten points of the least. If the game is over, or the border too large,
 * `cell` and `risk` are `undefined`.
 *
 * @example
 * ```ts
 * import type { Guess, NewGame, Play } from "typesweeper";
 *
 * type Next = Guess<Play<NewGame<{ layout: ["*.", "..", ".."] }>, "a3">>;
 * //=> { cell: "a1", risk: 50, reason: "a1 is a 50/50, and no cell is safer" }
 * ```
 */
export type Guess<G extends Game> = GuessFor<Checked<G>>;

/** An object type and not an interface, so that a hover spells it out. */
type Guessed<Cell, Risk, Reason> = { cell: Cell; risk: Risk; reason: Reason } & {};

type GuessFor<G extends AnyGame, Hint extends Advice = HintFor<G>> = Hint["reason"] extends OnlyGuess
  ? ChosenGuess<G>
  : Guessed<Hint["cell"], Hint["cell"] extends undefined ? undefined : 0, Hint["reason"]>;

type ChosenGuess<G extends AnyGame> =
  ChooseGuess<PuzzleIn<SightOf<G>>> extends Choice<infer Cell, infer Chance, infer Least>
    ? Guessed<Cell, Percent<Chance>, WhyGuess<Cell, Percent<Chance>, Percent<Least>>>
    : Guessed<undefined, undefined, TooLargeToCount>;

/** The answer to a `?`: the hint, or the best move where only a guess is left; and a flag that is provably wrong. */
export type HintLine<G extends AnyGame> = `${WhatToReveal<G, HintFor<G>>}${OnWrongFlag<G, HintFor<G>["cell"]>}`;

// biome-ignore format: a flat ladder
type WhatToReveal<G extends AnyGame, Found extends Advice> =
  Found["reason"] extends OnlyGuess ? `${OnlyGuess}: ${BestGuess<G>["reason"]}`
  : Found["cell"] extends undefined ? Found["reason"]
  : `${Found["cell"]} is safe: ${Found["reason"]}`;

/** It names the hinted cell if that has a flag, and otherwise the first. */
// biome-ignore format: a flat ladder
type OnWrongFlag<G extends AnyGame, Hinted> =
  Hinted extends undefined ? ""
  : [SafeFlags<G>] extends [never] ? ""
  : Hinted extends G["flags"] ? `; ${FlagIsWrong<Hinted>}`
  : `; ${FlagIsWrong<FirstInOrder<G["field"]["grid"], SafeFlags<G>>>}`;

/** The flagged cells that are provably safe. */
// biome-ignore format: a flat ladder
export type SafeFlags<G extends AnyGame> =
  [G["flags"]] extends [never] ? never
  : G["status"] extends "playing" ? SafeAmong<SightOf<G>, G["flags"]>
  : never;
