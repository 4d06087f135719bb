// Lets a bot play, on a board of 5 by 5 with 5 mines. A board is the set of its mines.
import type { Block, FloodWaves } from "../20-cost/solution.js";
import type { Cells, CountCells, ViewOf } from "./seeing.js";

/** At each turn a bot is shown a `view`. It names a set of cells to `flag`, and a set to `reveal`. */
export interface Bot {
  view: unknown;
  flag: unknown;
  reveal: unknown;
}

/** One of a bot's two answers to a view. A member that the bot leaves out names no cell. */
export type Ask<Player extends Bot, View, Member extends "flag" | "reveal"> = Extract<
  (Player & { view: View })[Member],
  string
>;

/** Both answers to a picture such as `"1# 11"`, whose rows have a space between them. */
export type Answer<Player extends Bot, Picture, View = ViewOf<Picture>> =
  // A plain object would keep this alias, and the compiler would take any two bots' answers for identical, unread.
  [Ask<Player, View, "flag">, Ask<Player, View, "reveal">] extends [infer Flag, infer Reveal]
    ? { flag: Flag; reveal: Reveal }
    : never;

/** The bot's game after a first click on d4. The pattern tells the compiler that it is always an `Ending`. */
export type Autoplay<Mines, Player extends Bot> =
  PlayOn<Mines, Player, Flood<Mines, "d4", never>, never, never> extends Ending<infer Status, infer Views, infer Last>
    ? Ending<Status, Views, Last>
    : never;

export interface Ending<Status, Views, Last> {
  /** `"won"`, `"lost"`, or `"stuck"` after a turn that changed nothing. */
  status: Status;
  /** The set of all the views that the bot was shown. */
  views: Views;
  /** The view at the end. */
  last: Last;
}

/**
 * The game from here on. `PlayOn` looks for its end, and `Turn` makes the bot's moves.
 *
 *     while (!lost && !won) { moves = bot(look(open, flags)); if (!moves.size) return "stuck"; make(moves) }
 */
// biome-ignore format: one case to a line
type PlayOn<Mines, Player extends Bot, Open, Flags, Views, View = Look<Mines, Open, Flags>> =
  [Open & Mines] extends [never]
    ? [Exclude<Everywhere, Open | Mines>] extends [never] ? Ending<"won", Views, View>
    : Turn<Mines, Player, Open, Flags, Views | View, View>
  : Ending<"lost", Views, View>;

type Turn<
  Mines,
  Player extends Bot,
  Open,
  Flags,
  Views,
  View,
  Revealed = Ask<Player, View, "reveal"> & Cells<View, "#" | "F">,
  Flagged = Exclude<Flags | (Ask<Player, View, "flag"> & Cells<View, "#">), Revealed>,
> = [Revealed | Exclude<Flagged, Flags>] extends [never]
  ? Ending<"stuck", Views, View>
  : PlayOn<Mines, Player, Open | Flood<Mines, Revealed, Flagged>, Flagged, Views>;

/** Lesson 20's board is wider, so the cells past our edge stop the flood. So do flags, which stay shut. */
type Flood<Mines, Start, Flags> = Exclude<
  Extract<FloodWaves<Start, Block<Mines> | Flags | Exclude<Block<Everywhere>, Everywhere>>, Everywhere>,
  Flags
>;

/** The view. It is all that the bot is given. */
// biome-ignore format: one case to a line
type Look<Mines, Open, Flags> = {
  [Cell in Everywhere]:
    Cell extends Flags ? "F"
    : Cell extends Open ? (Cell extends Mines ? "X" : `${CountCells<Block<Cell> & Mines>}`)
    : "#";
};

type Everywhere = `${"a" | "b" | "c" | "d" | "e"}${1 | 2 | 3 | 4 | 5}`;

/** The mines that the real engine places with the seeds 1 to 20. */
export type Boards = [
  "a1" | "a2" | "b2" | "b3" | "a5",
  "b1" | "c1" | "a2" | "b4" | "a5",
  "a1" | "c1" | "b3" | "a4" | "b5",
  "c1" | "d1" | "a3" | "b4" | "a5",
  "a1" | "b1" | "c2" | "a3" | "b5",
  "c1" | "c2" | "e2" | "a3" | "b5",
  "a1" | "b1" | "e1" | "b2" | "a3",
  "d1" | "e1" | "b2" | "d2" | "a3",
  "a1" | "b1" | "d1" | "b2" | "b4",
  "b1" | "c1" | "e1" | "c2" | "a5",
  "a1" | "d2" | "a3" | "b4" | "a5",
  "a1" | "e1" | "e2" | "a5" | "b5",
  "b1" | "d1" | "e1" | "a2" | "a4",
  "e1" | "a2" | "d2" | "a4" | "a5",
  "c1" | "e1" | "a2" | "e2" | "a5",
  "a1" | "d1" | "d2" | "e2" | "b5",
  "b1" | "c2" | "e2" | "a3" | "a5",
  "d1" | "b2" | "c2" | "b3" | "b4",
  "a1" | "b1" | "d1" | "e2" | "a3",
  "d1" | "a2" | "b2" | "b4" | "a5",
];
