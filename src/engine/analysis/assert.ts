/**
 * The compiler as referee. A type alias cannot raise an error, but its constraint can fail, and the error quotes the
 * constraint. So the constraint of a game that does not pass is the sentence that says why.
 */
import type { TallyCells } from "../board/cells.js";
import type { NonLiteralKind } from "../core/input.js";
import type { Decimal, Minus, TallyOf } from "../core/tally.js";
import type { Plural } from "../core/text.js";
import type { Checked, Game } from "../game/checked.js";
import type { AnyGame } from "../game/state.js";
import type { MoveAsText } from "../moves/notation.js";

/**
 * Compiles only if `G` is won and has no problem; otherwise the error on that line says why. It takes a game or a
 * board from `Minesweeper`, and gives it back.
 *
 * @example
 * ```ts
 * import type { AssertWon, Minesweeper } from "typesweeper";
 *
 * type Proof = AssertWon<Minesweeper<{ layout: ["*.."] }, "c1">>["status"];
 * //=> "won"
 * ```
 */
export type AssertWon<G extends Demand<G, "won">> = G;

/**
 * Compiles only if `G` has a good setup and no bad move; otherwise the error on that line is its `Problem`. It takes a
 * game or a board from `Minesweeper`, and gives it back.
 *
 * @example
 * ```ts
 * import type { AssertValid, Minesweeper } from "typesweeper";
 *
 * type Proof = AssertValid<Minesweeper<{ level: "expert" }, "e5">>["status"];
 * //=> "playing"
 * ```
 */
export type AssertValid<G extends Demand<G, "valid">> = G;

/** `infer` keeps the compiler from looking inside before `G` is known, where it would find a circle. */
type Demand<G, Wanted> = Sentence<G, Wanted> extends infer Constraint ? Constraint : never;

/** `any` fits every constraint but `never`, so it fails without a sentence. `never` fits them all. */
type Sentence<G, Wanted> = unknown extends G
  ? never
  : NonLiteralKind<G> extends string
    ? "one game, not a union or a wider type"
    : [G] extends [Game]
      ? AsMissing<Ruling<Checked<G>, Wanted>>
      : "a game, or a board from Minesweeper";

/**
 * A sentence as the name of a member that the game lacks. An error quotes the game before the constraint, and a game is
 * long. But a missing member's name opens the error from TypeScript 7 on, and its second line before that.
 */
type AsMissing<Reason> = Reason extends string ? { [Key in Reason]: never } : unknown;

/** `unknown`, which anything fits, if the game passes. */
type Ruling<G extends AnyGame, Wanted> = G["problem"] extends string
  ? G["problem"]
  : Wanted extends "valid" | G["status"]
    ? unknown
    : `the game is not won: it is ${G["status"]}${G["status"] extends "lost" ? LosingMove<G> : SafeCellsLeft<G>}`;

/** A position can be lost before any move. */
type LosingMove<G extends AnyGame> = G["moveCount"] extends ""
  ? ""
  : `, since move ${Decimal<G["moveCount"]>} (${MoveAsText<G["lastMove"]>}) hit a mine`;

type SafeCellsLeft<G extends AnyGame> = `, with ${Plural<
  Decimal<
    Minus<G["field"]["grid"]["area"], `${TallyOf<G["settings"]["mines"]>}${TallyCells<G["field"]["grid"], G["open"]>}`>
  >,
  "safe cell"
>} left`;
