/** What can be asked of a game, apart from its board. */
import type { TallyCells } from "../board/cells.js";
import type { Decimal, Minus, Tally, TallyOf, ToNumber } from "../core/tally.js";
import type { AnyPlacement } from "../generate/place-mines.js";
import type { Checked, Game } from "./checked.js";
import type { AnyGame } from "./state.js";

/**
 * `"ready"` while no cell is open, then `"playing"`, `"won"` or `"lost"`; `"invalid"` after a bad setup.
 *
 * @example
 * ```ts
 * import type { NewGame, Play, Status } from "typesweeper";
 *
 * type Ending = Status<Play<NewGame<{ layout: ["*.."] }>, "a1">>;
 * //=> "lost"
 * ```
 */
export type Status<G extends Game> = Checked<G>["status"];

/**
 * `undefined`, or a message that says which setup key or which move is at fault, and what would be right.
 *
 * @example
 * ```ts
 * import type { NewGame, Play, Problem } from "typesweeper";
 *
 * type Why = Problem<Play<NewGame<{ level: "beginner" }>, "e5 j1">>;
 * //=> "move 2 (j1) is off the board: columns are a to i, rows 1 to 9"
 * ```
 */
export type Problem<G extends Game> = Checked<G>["problem"] extends infer Message extends string ? Message : undefined;

/**
 * Mines minus flags, which can be negative. After a win it is 0.
 *
 * @example
 * ```ts
 * import type { MinesLeft, NewGame, Play } from "typesweeper";
 *
 * type Left = MinesLeft<Play<NewGame<{ layout: ["*.."] }>, "!a1 !b1 !c1">>;
 * //=> -2
 * ```
 */
export type MinesLeft<G extends Game> = Unflagged<Checked<G>>;

export type Unflagged<G extends AnyGame> = G["status"] extends "won"
  ? 0
  : [G["flags"]] extends [never]
    ? G["settings"]["mines"]
    : ToNumber<Difference<TallyOf<G["settings"]["mines"]>, TallyCells<G["field"]["grid"], G["flags"]>>>;

/** `Count - Other` as a numeral, with its sign. */
type Difference<Count extends Tally, Other extends Tally> = Count extends `${Other}${infer Rest}`
  ? Decimal<Rest>
  : `-${Decimal<Minus<Other, Count>>}`;

/** Whether the mines are on the field. */
export type HasMines<G extends AnyGame> = G["settings"]["placement"] extends AnyPlacement
  ? G["status"] extends "ready"
    ? false
    : true
  : G["settings"]["placement"] extends "layout"
    ? true
    : false;
