import type { Area } from "../board/sizes.js";
import type { Refusal } from "../core/input.js";
import type { TallyOf } from "../core/tally.js";
import type { ReadMove } from "./notation.js";
import type { AnyMoves, ReadScript, Script } from "./script.js";
import type { AsGame, Checked, Feedback, Game, Stop, WithFeedback } from "./state.js";
import type { Opened, Turn } from "./turn.js";

/**
 * The game after some moves: `e5` reveals, `!e5` toggles a flag, `+e5` chords, and a final `?` asks for a hint.
 *
 * A bad move stops the game just before it, and `Problem` says why. A game takes up to 10,000 moves.
 *
 * @example
 * ```ts
 * import type { NewGame, Play, Rows } from "typesweeper";
 *
 * type Board = Rows<Play<NewGame<{ layout: ["*..", "...", "..*"] }>, "b1 !a1 +b1">>;
 * //=> ["F10", "121", "###"]
 * ```
 */
export type Play<G extends Game, Moves extends AnyMoves> = AsGame<PlayScript<Checked<G>, ScriptFor<Checked<G>, Moves>>>;

/** A large or no-guess board uses up more of what one hover may cost, and leaves less for the moves. */
export type ScriptFor<G extends Game, Moves> = ReadScript<
  Moves,
  G["settings"]["placement"] extends { noGuess: true }
    ? 60000
    : Area<G["field"]["grid"]["width"], G["field"]["grid"]["height"]> extends `${TallyOf<2501>}${string}`
      ? 60000
      : 100000
>;

type PlayScript<G extends Game, Read> = G["feedback"]["problem"] extends string
  ? G
  : Read extends Script
    ? PlayPages<G, Read["pages"], Read["asked"]>
    : Stop<G, (Read & Refusal)["problem"]>;

type PlayPages<G extends Game, Pages, Asked extends boolean> = G["feedback"]["problem"] extends string
  ? G
  : Pages extends [infer Page extends string, ...infer Rest]
    ? PlayPages<PlayPage<G, Page>, Rest, Asked>
    : Asked extends true
      ? WithFeedback<G, Feedback<undefined, G["feedback"]["note"], true>>
      : G;

type PlayPage<G extends Game, Page extends string> = G["feedback"]["problem"] extends string
  ? G
  : Page extends `${infer Text};${infer Rest}`
    ? StartsStreak<G, Text> extends true
      ? Streak<G, Rest, Text, Text, `${G["moves"]}*`>
      : PlayPage<Turn<G, ReadMove<G["field"]["grid"], Text>, Text>, Rest>
    : G;

/**
 * A short cut for the commonest move: revealing a hidden number, which opens that cell and no other.
 *
 * `Turn` would give the same result, but it builds a whole game for each move, at four times the cost. A streak of
 * such moves needs one only at its end: none but the last can win, since the next one's cell is still hidden.
 */
type Streak<
  G extends Game,
  Page extends string,
  Cells extends string,
  Last extends string,
  Moves extends string,
> = Page extends `${infer Text};${infer Rest}`
  ? IsHiddenNumber<G, Text, Cells> extends true
    ? Streak<G, Rest, Cells | Text, Text, `${Moves}*`>
    : PlayPage<Opened<G, G["field"], Last, Last, G["open"] | Cells, Moves>, Page>
  : Opened<G, G["field"], Last, Last, G["open"] | Cells, Moves>;

/** Within a page of the limit on moves, each takes a turn of its own, and is checked there. */
type StartsStreak<G extends Game, Text> =
  IsHiddenNumber<G, Text, never> extends true
    ? G["status"] extends "playing"
      ? G["moves"] extends `${TallyOf<9600>}${string}`
        ? false
        : true
      : false
    : false;

type IsHiddenNumber<G extends Game, Text, JustOpened> = Text extends G["field"]["numbers"]
  ? Text extends G["open"]
    ? false
    : Text extends G["flags"]
      ? false
      : Text extends JustOpened
        ? false
        : true
  : false;
