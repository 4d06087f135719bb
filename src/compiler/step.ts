/**
 * A game as a compiler that is kept sees it. These are types only, and a game file's probe imports them.
 *
 * No API can hand the compiler a new type argument, and a new text means a new checker, which plays the whole game
 * again. But the members of an interface are evaluated only when they are read. So every game that could follow is
 * already a member of this one, and to read it is to play one move:
 *
 *     Step<G>["next"]["add"]["e"]["add"]["5"]["played"]  =  Step<Play<G, "e5">>
 */

import type { FatalVerdict, MoveVerdict } from "../engine/analysis/judge-move.js";
import type { HintLine } from "../engine/analysis/odds.js";
import type { AnyShape } from "../engine/board/shapes.js";
import type { NonLiteralKind } from "../engine/core/input.js";
import type { Span } from "../engine/core/names.js";
import type { Decimal, Digit, ToNumber } from "../engine/core/tally.js";
import type { Board, Checked } from "../engine/game/checked.js";
import type { AnyGame } from "../engine/game/state.js";
import type { BestMove, Game, Layout, MinesLeft, Odds, Play, Problem, Rows, Status, ThreeBV } from "../index.js";

/** A member for each of `Answers`, and the way on. */
export interface Step<G extends Game> {
  board: { status: Status<G>; rows: Rows<G>; minesLeft: MinesLeft<G>; problem: Problem<G> };
  shape: AsInSetup<Checked<G>["field"]["grid"]["shape"]>;
  note: Checked<G>["progress"]["note"] extends "" ? undefined : Checked<G>["progress"]["note"];
  moveCount: ToNumber<Decimal<Checked<G>["moveCount"]>>;
  hintLine: HintLine<Checked<G>>;
  loss: Status<G> extends "lost" ? FatalVerdict<Checked<G>> : undefined;
  bestMove: BestMove<G>;
  odds: Odds<G>;
  layout: Layout<G>;
  threeBV: ThreeBV<G>;
  next: Spelling<G, "">;
}

interface AsInSetup<Shape extends AnyShape> {
  grid: Shape["name"] extends "stencil" ? Shape["stencils"]["odd"] : Shape["name"];
  wrap: Shape["wrap"];
}

/** A move is spelt a character at a time. A member for each move would be 30,000 members a step on a large board. */
interface Spelling<G extends Game, Text extends string> {
  add: { [Next in Character]: Spelling<G, `${Text}${Next}`> };
  verdict: MoveVerdict<Checked<G>, Text>;
  played: Step<Play<G, Text>>;
}

type Character = Span<"a", "z"> | Uppercase<Span<"a", "z">> | Digit | "!" | "+" | "*" | " ";

/** Whether a type is a bot, by its keys alone: to compare it with `Bot` would be to run it. */
export type IsBot<Type> = string extends keyof Type ? false : "given" | "view" extends keyof Type ? true : false;

type Member = "flag" | "reveal" | "solve";

/** For each member that a bot leaves out, a key of its own that was probably meant for it. This too reads only keys. */
export type Misspellings<Player> = {
  [Meant in Member]: object extends { [Key in keyof Player as Key & Meant]: true }
    ? keyof Player & (`${Meant}${"s" | "r"}` | Capitalize<Meant>)
    : never;
};

/** Whether a type is one particular game, or the board of one. It is `"any"` for what does not compile. */
// biome-ignore format: a flat ladder
export type IsGame<Type> =
  0 extends 1 & Type ? "any"
  : NonLiteralKind<Type> extends string ? false
  : Type extends AnyGame ? true
  : Type extends Game & Board<infer Source> ? (string extends Source["game"]["moveCount"] ? false : true)
  : false;
