/** What there is to say about a game, apart from its cells. */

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
  hint: G["asksForHint"] extends true ? HintLine<G> : None;
}

/** `"playing, 3 mines left"`. */
export type Standing<G extends AnyGame> = `${G["status"]}, ${Plural<Unflagged<G>, "mine">} left`;

/** All that the game has to say, on one line; `""` if that is nothing. */
export type Sentences<G extends AnyGame> = G extends OnceKnown
  ? `${Clause<G, "problem">}${Clause<G, "score">}${Clause<G, "note">}${Clause<G, "hint">}` extends `${infer Text}; `
    ? Text
    : ""
  : never;

type Clause<G extends AnyGame, Label> = FactOf<G, Label> extends infer Text extends string ? `${Text}; ` : "";

export type FactOf<G extends AnyGame, Label> = Label extends keyof Facts<G> ? Facts<G>[Label] : never;
