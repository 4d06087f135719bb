/** One move at a time, with the cells on offer as completions. */

import type { Outside } from "../board/cells.js";
import type { AnyGrid } from "../board/grid.js";
import type { CellOf } from "../board/set-bomb.js";
import type { FirstProblem, LiteralProblem, MustBe, None, Quote, Refusal } from "../core/input.js";
import type { Span } from "../core/names.js";
import type { Mark, Marks, ReadCell } from "../moves/notation.js";
import type { InPlay } from "../rules/outcome.js";
import type { Chordable } from "../rules/sweep.js";
import type { AsGame, Checked, Game } from "./checked.js";
import type { NoteMoves } from "./origin.js";
import type { AnyGame, Stop } from "./state.js";
import type { Turn } from "./turn.js";

/**
 * The game after revealing one cell, given as `"e5"` or as a zero-based `[x, y]`. Completion offers the hidden cells.
 *
 * @example
 * ```ts
 * import type { NewGame, Reveal, Rows } from "typesweeper";
 *
 * type Board = Rows<Reveal<NewGame<{ layout: ["*..", "..."] }>, [2, 0]>>;
 * //=> ["#10", "#10"]
 * ```
 */
export type Reveal<G extends Game, Cell extends Offer<Checked<G>, "reveal"> | AnyCell> = AsGame<
  Single<Checked<G>, "reveal", Cell>
>;

/**
 * The game after setting a flag on one cell, or taking it off. Completion offers the cells that are not open.
 *
 * @example
 * ```ts
 * import type { Flag, MinesLeft, NewGame } from "typesweeper";
 *
 * type Left = MinesLeft<Flag<NewGame<{ level: "beginner" }>, "a1">>;
 * //=> 9
 * ```
 */
export type Flag<G extends Game, Cell extends Offer<Checked<G>, "flag"> | AnyCell> = AsGame<
  Single<Checked<G>, "flag", Cell>
>;

/**
 * The game after a chord: on an open number with that many flags round it, its other hidden neighbors open.
 * Completion offers the numbers where that would open something.
 *
 * @example
 * ```ts
 * import type { Chord, NewGame, Play, Status } from "typesweeper";
 *
 * type Ending = Status<Chord<Play<NewGame<{ layout: ["*.", ".."] }>, "b1 !a1">, "b1">>;
 * //=> "won"
 * ```
 */
export type Chord<G extends Game, Cell extends Offer<Checked<G>, "chord"> | AnyCell> = AsGame<
  Single<Checked<G>, "chord", Cell>
>;

/** `& {}` stops `string` from swallowing the literals beside it, so that they stay on offer. */
type AnyCell = (string & {}) | readonly [x: number, y: number];

/** The cells where a move does something. */
type Offer<G extends AnyGame, Verb> = [G["status"], G["problem"]] extends [InPlay, None]
  ? Verb extends "flag"
    ? Exclude<G["field"]["grid"]["cells"], G["open"]>
    : Verb extends "reveal"
      ? Outside<G["field"]["grid"]["cells"], G["open"], G["flags"]>
      : Chordable<G["field"], G["progress"], G["open"]>
  : never;

export type CellKinds = "a name such as 'e5', or [x, y]";

type Single<G extends AnyGame, Verb extends keyof Marks, Cell> = G["problem"] extends string
  ? G
  : CellProblem<Cell> extends infer Message extends string
    ? Stop<G, Message>
    : NoteSingle<G, Turn<G, ReadGivenCell<G["field"]["grid"], Marks[Verb], Cell>, CellAsText<Cell>>>;

type NoteSingle<Before extends AnyGame, After extends AnyGame> = After["problem"] extends string
  ? After
  : NoteMoves<Before, After, `${After["lastMove"]} `>;

/** The move with the mark `Prefix` on a cell that is given as a name or as a pair; or a `Refusal`. */
export type ReadGivenCell<Grid extends AnyGrid, Prefix extends Mark, Cell> = Cell extends readonly [number, number]
  ? ReadPair<Grid, Prefix, `${Cell[0]}`, `${Cell[1]}`>
  : ReadCell<Grid, Prefix, Lowercase<Cell & string>>;

export type CellAsText<Cell> = Cell extends readonly [number, number] ? `[${Cell[0]}, ${Cell[1]}]` : Cell & string;

export type CellProblem<Cell> = FirstProblem<
  LiteralProblem<"the cell", Cell>,
  Cell extends readonly [infer X extends number, infer Y extends number]
    ? FirstProblem<LiteralProblem<"x of the cell", X>, LiteralProblem<"y of the cell", Y>>
    : Cell extends string
      ? None
      : MustBe<"the cell", CellKinds, Quote<Cell>>
>;

type ReadPair<Grid extends AnyGrid, Prefix extends Mark, X extends string, Y extends string> =
  X | Y extends Span<"0", "99">
    ? CellOf<`${X},${Y}`> extends infer Cell extends Grid["cells"]
      ? `${Prefix}${Cell}`
      : Refusal<PairOffBoard<Grid["width"], Grid["height"]>>
    : Refusal<PairOffBoard<Grid["width"], Grid["height"]>>;

export type PairOffBoard<
  Width extends number,
  Height extends number,
> = `is off the board: x is a whole number from 0 and below ${Width}, y from 0 and below ${Height}`;
