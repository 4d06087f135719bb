import type { Cell, CellAt, CountLong, Flatten, Flood, Move, ParseMove, SetCell, ToggleFlag } from "../parts.js";

/** The view with a flag set on, or taken off, the cell. */
export type Flag<View, Where extends Cell> = SetCell<View, Where, ToggleFlag<CellAt<View, Where>>>;

/** The view after one move. */
export type Apply<Mines extends unknown[], View, Action extends Move> = Action["kind"] extends "flag"
  ? Flag<View, Action["cell"]>
  : Flood<Mines, View, [Action["cell"]]>;

/** `"lost"`, `"won"` or `"playing"`. */
export type Status<Mines extends unknown[], View> = "X" extends Flatten<View>[number]
  ? "lost"
  : CountLong<Flatten<View>, "#" | "F"> extends Mines["length"]
    ? "won"
    : "playing";

/** `{ view }` after a tuple of moves such as `["a1", "!b1"]`, or `{ view, problem }` just before the first bad one. */
export type Play<Mines extends unknown[], View, Words> = Words extends [infer Word extends string, ...infer Rest]
  ? Status<Mines, View> extends "playing"
    ? ParseMove<Word, View> extends infer Parsed extends Move
      ? Play<Mines, Apply<Mines, View, Parsed>, Rest>
      : { view: View; problem: ParseMove<Word, View> }
    : { view: View; problem: `${Word}: the game is over` }
  : { view: View };
