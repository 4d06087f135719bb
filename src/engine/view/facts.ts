/** What there is to say about a game, apart from its cells. */

import type { FatalVerdict } from "../analysis/judge-move.js";
import type { HintLine } from "../analysis/odds.js";
import type { OnceKnown } from "../core/idioms.js";
import type { None } from "../core/input.js";
import type { Decimal } from "../core/tally.js";
import type { Plural } from "../core/text.js";
import type { HasMines, Unflagged } from "../game/queries.js";
import type { AnyGame } from "../game/state.js";
import type { Count3BV } from "../rules/three-bv.js";

/** Each fact, or `None` where there is nothing to say. */
export interface Facts<G extends AnyGame> {
  status: G["status"];
  minesLeft: Unflagged<G>;
  problem: G["problem"];
  score: [G["status"], HasMines<G>] extends ["won", true]
    ? `3BV ${Count3BV<G["field"]>} in ${Plural<Decimal<G["moveCount"]>, "move">}`
    : None;
  note: G["progress"]["note"] extends "" ? None : G["progress"]["note"];
  hint: G["asksForHint"] extends true ? (G["status"] extends "lost" ? WhyLost<G> : HintLine<G>) : None;
}

/** The verdict on the move that lost: `"a needless guess: a1 had a risk of 33%, while b2 was provably safe"`. */
export type WhyLost<G extends AnyGame> = G extends OnceKnown
  ? FatalVerdict<G> extends { kind: infer Kind extends keyof Charges; reason: infer Why extends string }
    ? `${Charges[Kind]}${Why}`
    : never
  : never;

interface Charges {
  forced: "a forced guess: ";
  needless: "a needless guess: ";
  blunder: "a blunder: ";
  unknown: "";
  safe: "";
}

/** `"playing, 3 mines left"`, and the grid if it is not the plain one. */
export type Standing<
  G extends AnyGame,
  Label extends string = G["field"]["grid"]["shape"]["label"],
> = `${G["status"]}, ${Plural<Unflagged<G>, "mine">} left${Label extends "" ? "" : `, ${Label} grid`}`;

/** All that the game has to say, on one line; `""` if that is nothing. */
export type Sentences<G extends AnyGame> = G extends OnceKnown
  ? `${Clause<G, "problem">}${Clause<G, "score">}${Clause<G, "note">}${Clause<G, "hint">}` extends `${infer Text}; `
    ? Text
    : ""
  : never;

type Clause<G extends AnyGame, Label> = FactOf<G, Label> extends infer Text extends string ? `${Text}; ` : "";

export type FactOf<G extends AnyGame, Label> = Label extends keyof Facts<G> ? Facts<G>[Label] : never;
