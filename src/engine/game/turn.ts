/** One move on a game: checks that it may be made, asks the rules what it does, and records that. */

import type { Outside } from "../board/cells.js";
import type { AnyField } from "../board/field.js";
import type { CellName } from "../board/grid.js";
import type { OnceKnown } from "../core/idioms.js";
import type { Refusal } from "../core/input.js";
import type { Limits } from "../core/limits.js";
import type { Decimal, TallyOf } from "../core/tally.js";
import type { Clip } from "../core/text.js";
import type { AnyPlacement, PlaceMines, SeededField } from "../generate/place-mines.js";
import type { CellOfMove, Move } from "../moves/notation.js";
import type { ApplyChord, ApplyFlag, ApplyReveal } from "../rules/moves.js";
import type { InPlay } from "../rules/outcome.js";
import type { ApplySweep } from "../rules/sweep.js";
import type { AfterMove, AnyGame, Stop } from "./state.js";

/**
 * `G` after one move. `Text` is the move as it was written, and `Read` is what `ReadMove` made of it: a `Move`, or a
 * `Refusal`. A move that may not be made leaves the game as it was, with a problem.
 *
 *     if (isOver(game) || game.moveCount >= limit || isRefusal(read)) return stop(game, why)
 *     return afterMove(game, read, rule(game.field, game.progress, cell))
 */
export type Turn<G extends AnyGame, Read extends Move | Refusal, Text extends string> = G["status"] extends InPlay
  ? G["moveCount"] extends `${TallyOf<Limits["moves"]>}${string}`
    ? Refuse<G, Text, TooManyMoves>
    : Read extends Move
      ? ApplyMove<G, Read, Text>
      : Refuse<G, Text, (Read & Refusal)["problem"]>
  : Refuse<G, Text, AfterEnd<G["status"]>>;

/** Picks the rule by the move's mark: `!` flags, `+` chords, `*` sweeps, and a cell with no mark is revealed. */
// biome-ignore format: one rule to a line
type ApplyMove<G extends AnyGame, Made extends Move, Text extends string> =
  Made extends `!${infer Cell}` ? AfterMove<G, Made, ApplyFlag<G["progress"], Cell>>
  : G["settings"]["placement"] extends "unknown" ? Refuse<G, Text, NoLayout>
  : Made extends `+${infer Cell}` ? AfterMove<G, Made, ApplyChord<G["field"], G["progress"], Cell>>
  : Made extends "*" ? AfterSweep<G>
  : IsFirstReveal<G, Made> extends true ? RevealAfterPlacing<G, Extract<G["settings"]["placement"], AnyPlacement>, Made, Text>
  : RevealOn<G, G["field"], Made>;

type AfterSweep<G extends AnyGame> = G extends OnceKnown
  ? AfterMove<G, `*${CellOfMove<G["lastMove"]>}`, ApplySweep<G["field"], G["progress"]>>
  : never;

/** Whether revealing `Cell` must place the mines: the game has a seed, nothing is open yet, and `Cell` has no flag. */
type IsFirstReveal<G extends AnyGame, Cell extends CellName> = G["status"] extends "playing"
  ? false
  : [G["settings"]["placement"], Cell] extends [AnyPlacement, Outside<Cell, G["open"], G["flags"]>]
    ? true
    : false;

/**
 * Places the mines, and reveals `Cell` among them. If `PlaceMines` gives `None`, the move is refused.
 *
 * `SeededField` asks `PlaceMines` again, and the compiler remembers the answer.
 */
type RevealAfterPlacing<
  G extends AnyGame,
  How extends AnyPlacement,
  Cell extends CellName,
  Text extends string,
> = Cell extends OnceKnown
  ? PlaceMines<G["field"]["grid"], G["settings"]["mines"], How, Cell> extends CellName
    ? RevealOn<G, SeededField<G["field"]["grid"], G["settings"]["mines"], How, Cell>, Cell>
    : Refuse<G, Text, RepairFailed>
  : never;

/** `G` after a reveal of `Cell`, with `Field` as its field from now on. */
type RevealOn<G extends AnyGame, Field extends AnyField, Cell extends CellName> = AfterMove<
  G,
  Cell,
  ApplyReveal<Field, G["progress"], Cell>,
  Field
>;

/** Stops the game with a message such as `move 2 (z9) is off the board: …`. */
type Refuse<G extends AnyGame, Text extends string, Why extends string> = Stop<
  G,
  BadMove<Decimal<`${G["moveCount"]}*`>, Clip<Text>, Why>
>;

export type BadMove<
  Numeral extends string,
  Text extends string,
  Why extends string,
> = `move ${Numeral} (${Text}) ${Why}`;
export type AfterEnd<Status extends string> =
  `comes after the end: the game is ${Status}, so take the move out or start a new game`;
export type TooManyMoves = `is one too many: a game has at most ${Limits["moves"]} moves`;
export type NoLayout =
  "needs a layout, since nobody knows what is under a hidden cell: a position alone takes only flags";
export type RepairFailed = "found no board that needs no guess: try another seed, fewer mines or a smaller board";
